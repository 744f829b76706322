/** English words that carry grammar and no subject. The last line is what an apostrophe leaves behind. */
export const STOP_WORDS = `a an the this that these those some any each every all both either neither other another such
i me my we us our ours you your he him his she her it its they them their there here itself ourselves themselves
am is are was were be been being do does did doing done have has had having can cannot could may might must shall should
will would what which who whom whose when where why how whether and or but nor so if then than because as while though
although of in on at to from by for with without about into onto over under between through during within via per up
out off no not very too also just only still ever even really much many more most again rather instead
s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn shouldn couldn`;
