import { stem } from './words.js';

// Everyday English beside the words that programmers name things with. Words before a colon lead
// to those after it, and those after it to each other. A phrase is written as one word.
const ENTRIES = `
show see view display look check tell give fetch pull grab inspect: get list read retrieve describe
find look lookup locate hunt seek: search query find
make new open start raise file register setup spin draft write put log book: create add
put append attach include: add insert
change edit rename set adjust fix correct bump raise lower increase decrease mark switch turn make replace move alter tweak extend: update modify edit patch set
rid drop erase destroy wipe purge clear discard trash kill forget takeoff teardown cleanup: delete remove
kick kickoff launch fire begin: run start execute trigger invoke
kill halt abort end quit shut shutdown terminate: stop cancel close
turnon switchon: enable activate
turnoff switchoff: disable deactivate
hold freeze: pause suspend
continue: resume unpause
reboot bounce: restart
again redo: retry rerun
undo revert: rollback restore
tell notify ping email mail text: send post message
reply respond answer note remark say: comment reply
duplicate: copy clone
keep remember: save store write
ship release rollout: deploy publish
accept signoff: approve
decline deny refuse: reject
finish done fixed solved: complete resolve close
give hand: assign
watch follow track alert: subscribe monitor
plot draw visualize: chart graph diagram
combine: merge join
turn: convert transform
check test: validate verify
difference versus: compare diff
go visit browse: navigate open
tap hit push: click press
enter: type fill input
many: count total
plus total: sum add
minus: subtract
times: multiply
work: calculate compute
login signin: auth authenticate authorize
bug problem: issue ticket incident
todo chore job: task
person people member colleague teammate somebody everyone employee: user account
client: customer contact
team: group
folder dir: directory
doc page article note: document
manual guide docs: documentation help
picture photo pic screenshot: image
clip movie: video
song tune: track music audio
site website webpage link: url web page
meeting appointment: event calendar
mail inbox: email message
chat dm thread: message conversation channel
row entry: record item
column attribute: field property
sheet: spreadsheet table
tag: label
setting preference option setup: config configuration setting
info information: detail metadata
state progress healthy alive: status health
output trace: log
past earlier previous changed happened: history
newest last: latest recent
fail failure broke broken crash wrong exception: error
stats statistics usage performance: metric
price spend spent bill pay cheap expensive: cost pricing billing
bill: invoice payment
quota allowance: limit usage
right access allowed: permission role
password token: secret credential key
place address spot: location
near nearby closest: nearest
far: distance
big large: size
rain sunny temperature: weather forecast
clock today: time date
cron recurring daily nightly weekly: schedule
alarm warning: alert notification
favorite bookmark: star
snapshot: backup
machine host box: server node instance
kind sort: type category
recommend advice tip: suggest recommendation
summary: overview summarize
ram: memory
: db database
: repo repository
: org organization
: app application
: env environment
: var variable
: param parameter
: msg message
: cert certificate
: js javascript
: pr pullrequest
: vm virtualmachine
`;

const related = new Map<string, Set<string>>();
for (const line of ENTRIES.trim().split('\n')) {
  const [from = [], to = []] = line.split(':').map((side) => side.match(/\w+/g)?.map(stem));
  for (const term of [...from, ...to]) {
    related.set(term, new Set([...(related.get(term) ?? []), ...to]));
  }
}

/** The stems that a tool might use for what this stem means. */
export const relatedTerms = (term: string): Iterable<string> => related.get(term) ?? [];

/** The stems of verbs that name a tool which only reads. */
export const READING_VERBS = new Set(
  'get list read search find query describe retrieve fetch show view check'.split(' ').map(stem),
);
