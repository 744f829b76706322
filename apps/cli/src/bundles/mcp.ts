export { serve } from '../mcp/server';
