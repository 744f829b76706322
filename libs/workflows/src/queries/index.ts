export { brief } from './brief';
export { list, type ListFilter } from './list';
export { show, type Shown } from './show';
