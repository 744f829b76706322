// How rare a word is in the records says little in a small log, so the words of any conversation about code are listed.

/** They are not indexed. The last line is what remains of contractions, which split at the apostrophe. */
const STOP_WORDS = `a an the this that these those some any each every all both either neither other another such
i me my we us our ours you your he him his she her it its they them their there here itself ourselves themselves
am is are was were be been being do does did doing done have has had having can cannot could may might must shall should
will would what which who whom whose when where why how whether and or but nor so if then than because as while though
although of in on at to from by for with without about into onto over under between through during within via per up
out off no not very too also just only still ever even really much many more most again rather instead
s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn shouldn couldn`;

/** They say nothing of what the work is about. */
const FILLER = `abandon above across actually add after agree ahead almost alone along already alright always anything
anyway around ask available away back bad basically become before begin behind below best better big bit bring call
came carry case change check choose chose chosen claude come con continue cool correct could current currently day
decide decision different discuss ditch down drop earlier early easy either else end enough especially etc everything
exactly example excellent exist explain far feel few final find fine finish first fix follow forget found full further
get give go going gone good got great guess half handle happen hard hello help hey hi hmm idea implement important
include instead interesting keep kind know last later least leave less let lgtm like likely little long look lost lot
love made make maybe mean mind minute miss move need never new next nice nope nothing now oh ok okay old once one open
option otherwise own part perfect perhaps pick place please point possible prefer pretty previously pro probably
problem proceed proper properly put question quick quite ready real reason reject remember remind remove rest right
run said same saw say second see seem seen set settle several show simple simply since small someone something
sometimes soon sorry sort sound start stay step stop stuff suggest support suppose sure switch take tell thank thing
think thought three time today together told tomorrow top try turn two understand unless until update use used usual
want way week well went whatever whole wonder work worth wrong yeah yep yes yesterday yet`;

/** The commonest words of German, Spanish, French, Portuguese and Italian, which a small log would take for rare. */
const OTHER_FILLER = `aber als auch auf aus bei das dem den der die ein eine einen für im ist mit nach nicht noch nur oder
sich sie sind und vom von wenn werden wir wird zu zum zur al como de del el en es esta este la las lo los más para pero
por que se sin su un una au aux avec ce dans du est et il le les ne nous ou par pas pour qui sont sur une ao da dos em na
não nos os um uma che della di gli nel non sono`;

/** They are about software, but about almost any. */
const GENERAL = `access action agent allow app application apply approach architecture argument author automatic
automatically avoid base behavior behaviour branch break broken browser bug build built ci class clean cli code com
command comment commit component config configuration configure container content context copy create css custom data
debug default define delete describe description design detail dev diff directory disable display doc document
documentation duplicate edit empty enable entry environment error execute expect fail failure feature fetch field file
flag folder form format framework function generate git github hook html http https id improve index info information
input install interface issue item js json key level library limit line link lint list load local logic main manual
manually match merge message method mode model module name note number object order output package parse pass path
plan plugin pr print process project prompt propose provide public pull push read readme refactor reference rename
replace repo repository request require resolve result return review root save scope script section send server
service session setting setup share source specific standard state status store string structure summary sync system
task team template terminal test text title tool type unit url user value variable version warning web write`;

let stopWords: Set<string> | undefined;
let filler: Set<string> | undefined;
let general: Set<string> | undefined;

/** The hooks ask before they load the stemmer, so only the regular endings are tried. */
function isAmong(words: Set<string>, word: string): boolean {
  const base = word.replace(/(?:ing|e[ds]|s)$/, '');
  return [word, base, `${base}e`, base.replace(/i$/, 'y'), base.replace(/(.)\1$/, '$1')].some((form) =>
    words.has(form),
  );
}

export const isStopWord = (word: string): boolean =>
  (stopWords ??= new Set(STOP_WORDS.split(/\s+/))).has(word.toLowerCase());

export const isFiller = (word: string): boolean =>
  isAmong((filler ??= new Set(`${FILLER} ${OTHER_FILLER}`.split(/\s+/))), word.toLowerCase());

export const isGeneral = (word: string): boolean =>
  isAmong((general ??= new Set(GENERAL.split(/\s+/))), word.toLowerCase());
