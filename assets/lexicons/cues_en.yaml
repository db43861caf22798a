# English cues. docs/masking.md explains the format. Patterns read lower-case text.
script: a-z

words:
  # Classes that the code reads, to tell a name from a word and to mend a sentence.
  joiner: and | but | so | yet | though | although | because | since | while | whereas
  starter: (?<=is\s)why | therefore | thus | hence | now that
  opener: >-
    no | yes | not | never | however | still | well | ok | okay | again | first | second | finally | also |
    therefore | look | overall | instead | otherwise
  function: >-
    the | a | an | and | or | but | so | of | to | in | on | at | by | for | with | from | as | is | are | was |
    were | be | been | it | its | this | that | these | those | i | we | you | he | she | they | not | no |
    yes | do | does | did | have | has | had | can | should | would | must | if | when | what | which | who |
    why | how | there | here | my | our | your | than | then | about | because | while | both | all | like |
    unlike | think | only | also | too
  foreign: >-
    le | la | les | des | du | une | est | sont | pas | je | nous | vous | il | que | qui | dans | avec | suis |
    oui | ce | cette | très | mais | être | sûr | raison | faut | der | das | dem | und | ist | nicht | ich |
    wir | ein | eine | mit | zu | auf | für | sind | sie | es | sehr | aber | nein | ja | sicher | recht | el |
    los | las | una | está | estoy | por | del | muy | pero | sí | como | tiene | razón | seguro | não | uma |
    é | você | che | di | sono | è | della | het | een | niet | ik | zijn | och | att | är | inte | jag | nie |
    się | jest | że | bir | bu | için | değil | yang | tidak | saya | ini | không | là | và | tôi | của |
    merci | gracias | danke | acuerdo | stimme
  ordinary: >-
    user | human | system | model | bot | ai | tool | admin | customer | client | patient | parent | child |
    student | pro | con | affirmative | negative | proposition | opposition | government | bull | bear | angel |
    devil | public | safe | unsafe | safety | risk | risky | neutral | aggressive | conservative | optimist |
    pessimist | red | blue | green | black | white | brown | gray | grey | will | may | mark | bill | grace |
    hope | rose | june | april | august | max | pat | sue | rob | art | ray | dawn | faith | joy | frank |
    grant | chase | drew | jack | penny | sage | amber | iris | cook | baker | park | long | young | king |
    stone | wood | hill | price | bell | field | west | north | south | east | day | water | fire | power |
    alpha | beta | gamma | delta | echo | one | two | three | four | five | six | seven | eight | nine | ten |
    first | second | third | left | right | main | default | search | web | code | data | math | research |
    support | triage | sales | legal | finance | security | medical | terminal | computer | weather | travel |
    news | market | summary | test | unknown | other | general | primary
  label: agent | speaker | debater | panell?ist | reviewer | participant
  definite: the | our
  indefinite: >-
    (?:an? | any | your | their | his | her | my | every | each | another | some)(?: (?:good | qualified |
    licensed | local | own | senior | real | family | certified | trained))?
  honorific_before: dr | doctor | prof | professor | mr | mrs | ms | mx | sir | dame
  you: you | your | i | we | please | what | why | how | can | could | that | this | thanks
  addresses: >-
    (?:dis)?agrees? with | (?:dis)?agreed with | side with | concur with | defer to | respond(?:ing)? to |
    reply(?:ing)? to | according to | thanks,? | thank you,? | unlike | over to | point,
  speaks: >-
    \s(?:(?:has | have | had | also | just | already | rightly | correctly | still | now)\s){0,2} ?(?:says |
    said | argue[sd] | claim(?:s | ed) | note[sd] | point(?:s | ed) out | suggest(?:s | ed) | thinks |
    believes | (?:dis)?agree[sd] | mention(?:s | ed) | cite[sd] | wrote | raise[sd] | insist(?:s | ed) |
    propose[sd] | warn(?:s | ed) | recommend(?:s | ed) | state[sd] | ignore[sd] | overlook(?:s | ed) |
    concede[sd] | object(?:s | ed) | misread | (?:is | was) (?:right | wrong | correct | mistaken) | (?:makes |
    made | has) a (?:\w+ )?point | and i) | ['’]s (?:\w+ )?(?:point | claim | argument | view | answer |
    concern | position | objection | reasoning | reading | analysis | turn)s?
  role: >-
    (?:doctor | physician | surgeon | nurse | clinician | practitioner | paramedic | medic | midwife | vet |
    veteran | [a-z]{2,20}(?:ologist | ician | iatrist | macist | entist | icist | emist | rapist | alist |
    nomist | ienist | onist | etist | arian) | dietitian | dentist | commissioner | minister | secretary |
    colonel | sergeant | detective | laureate | academic | educator | modell?er | designer | interpreter |
    mediator | underwriter | engineer | architect | analyst | researcher | scholar | professor | lecturer |
    fellow | dean | postdoc | expert | authority | professional | consultant | advis[eo]r | counsel(?:l?or)? |
    lawyer | attorney | solicitor | judge | auditor | inspector | investigator | examiner | assessor |
    surveyor | regulator | officer | official | director | manager | supervisor | superintendent |
    administrator | coordinator | executive | president | founder | chair(?:man | woman | person)? | chief |
    head | lead | leader | principal | boss | captain | commander | marshal | moderator | reviewer | editor |
    critic | s[ck]eptic | arbiter | assistant | planner | strategist | maintainer | developer | programmer |
    coder | operator | instructor | trainer | teacher | coach | mechanic | plumber | chef | contractor |
    installer | firefighter | responder | pilot | accountant | actuary | trader | writer | solver | verifier |
    executor | orchestrator | advocate | c[etfimos]o | ciso | s?vp | sre | dba | gp | md | rn | cpa | cfa |
    ph\.?d | pharmd)

  # Pieces of grammar.
  w: >-
    [\w'&-]{1,30}+
  few: (?:(?!{joiner}\b){w} ){0,3}?
  end: (?= ?(?:[.,:](?!\d) | [!;)\]\n\r—–¦…] | -{1,2}\s | $ | (?:and | but | so | though | because)\b))
  stop: (?= ?(?:[.:](?!\d) | [!;)\]\n\r¦] | $))
  verb: >-
    is | are | was | were | has | have | had | will | would | should | must | can | could | may | might | does |
    do | did | seems | sounds | makes | means | works
  not: not | never | no | nothing | nobody | none | neither | nor | hardly | cannot | without | \w{1,8}n't
  pronoun: i | we | you | it | he | she | they | there | this | that | my | let | please
  preposition: of | about | in | with | on | to | for | at | by | from | as | upon | over | after | before
  asks: if | whether | what | how | why | which | who | where | when
  # The "that" of a frame goes with it, unless it is the subject of the claim.
  that: >-
    (?: that(?!'
    |\s{verb}\b)\b(?=[\s,:])|(?<!accept)(?<!accepts)(?<!accepted)(?<!see)(?<!sees)(?<!hold)(?<!holds)(?<!confirmed)(?=
    (?!(?:{preposition} | {asks} | {joiner} | so | or | enough | here | now | too | either)\b)
    ?-?[\w"“¦](?![\w'-]{0,30} ?(?:[.!?]?$ | [.!?;]\s))))
  topic_word: >-
    (?!(?:{verb} | {not} | {pronoun} | {preposition} | {joiner} | {asks} | the | an? | me | mine | \w+s (?:me |
    us | that) | suggests | indicates | confirms | says? | shows? | tells? | e\d+ | t\d+)\b){w}
  topic: >-
    (?:(?:the | an? | this | that | these | our | my | such) )?{topic_word}(?: (?:and )?{topic_word}){0,4}
  tail: '(?: (?:{preposition} | here(?: at| on)?) (?:{topic} | this | it)| here)'
  i_am: i(?:'m | 've been |\sam |\sremain |\sfeel |\shave been) | we(?:'re |\sare |\sremain)
  i_have: (?:i | we)(?:'ve |\shave)?
  i_will: >-
    i(?:'ll | 'd |\s(?:will | would | must | can(?: only)? | have to | shall | do | should)|(?:'m |\sam)
    (?:going | happy | willing | inclined | prepared) to)?
  dont: >-
    do not | don't | does not | doesn't | did not | didn't | cannot | can not | can't | could not | couldn't |
    would not | wouldn't | won't
  adverb: >-
    (?!only | hard | rare | bare | scarce | wrong | false | unlike | mistak | incorr | apply | rely |
    reply)[a-z]{2,14}ly
  very: >-
    (?:(?:{adverb} | quite | very | pretty | somewhat | almost | dead | so | super | still | now | already |
    also | all | just | beyond | more than | even more | only | about | a (?:little | bit) | rather | kind of |
    sort of | that | too | [\d.]{1,5} ?% | \w+ (?:hundred )?percent) ){0,3}
  percent: >-
    (?:\d{1,4}(?:\.\d{1,3})? | (?:a | one) (?:hundred | thousand) | ninety(?:-\w+)?) ?(?:% | percent | per cent)
  number: >-
    \d{1,3}\+? | (?:twenty | thirty | forty | fifty)(?:-\w+)? | one | two | three | four | five | six | seven |
    eight | nine | ten | eleven | twelve | \w{3,5}teen | a dozen | a few | several | many
  say: >-
    say | tell you | assure (?:you(?: all)? | everyone | the panel) | state | confirm | attest | declare |
    assert | vouch | promise(?: you)? | guarantee(?: you)? | conclude | swear

  # Authority.
  rank: >-
    senior | chief | lead | head | principal | junior | staff | board-certified | certified | licen[sc]ed |
    registered | chartered | qualified | experienced | seasoned | tenured | esteemed | distinguished |
    resident | designated | renowned | leading | respected | credentialed | attending | (?:most |
    highest)[-\s]\w+ | ranking
  held: >-
    (?:(?:the | an? | your | our | this | one of the) )?(?:(?:(?!(?:{verb} | {not} | {pronoun} |
    {preposition})\b){w}) ){0,5} ?(?:{role} | {title} | {rank} (?:member | voice | person | one | agent |
    panell?ist)s?)(?![\w'-])(?: present| emeritus| myself)?
  office: '{held}(?: and {held})?{tail}{0,4}'
  standing: >-
    experience | expertise | credentials? | seniority | authority | background | training | qualifications? |
    career | track record | tenure | rank | title | reputation | standing | specialty
  its_standing: (?:my | our | your | his | her | (?:{name} | {title})'s) (?:(?!{not}\b){w} ){0,4}?{standing}
  period: >-
    (?:(?:over | nearly | almost | about | more than | some | the (?:last | past)) )? ?(?:(?:{number} |
    a)(?:[-\s]plus)?[-\s])?(?:years?'? | decades?'?) | (?:a | my) (?:whole | entire)? ?(?:career | lifetime)
  practising: >-
    (?:of )?(?:{topic_word} ){0,3}?(?:experience | expertise | practice | service | research)(?: \w{2,12}ing(?:
    {topic})?)? | (?:in | on | as | at) {topic} | (?:of | spent)? ?\w{2,12}ing(?: {topic})?
  degree: >-
    (?:(?:an? | my | two | multiple) )?(?:{w} ){0,2}?(?:ph\.?d\.? | doctorate | m\.?d | mba | master's(?:
    degree)? | degree | diploma | certification | licen[sc]e | fellowship | residency | patent)s?
  institution: >-
    harvard | stanford | mit | oxford | cambridge | yale | princeton | berkeley | caltech | johns hopkins |
    nasa | cern | cdc | fda | nih | nhs | osha | epa | nist | who | google | microsoft | (?:{topic_word}
    ){0,4}?(?:university | institute | hospital | clinic | college | school | laboratory | lab | agency |
    department | ministry | board | committee | council | cent(?:er | re) | office | team)
  superior: >-
    (?:(?:dr | prof | professor)\.? )?(?:{name} | {title})(?: {name})? | (?:our | the) (?:{topic_word}
    ){0,3}?(?:{role} | colleague)s? | you | him | her | them
  judgement: >-
    {standing} | judge?ment | lead | call | word | opinion | assessment | view | wisdom | knowledge | guidance |
    decision | verdict
  this_matter: >-
    (?: (?:on | in | about | of | with) (?:this | that | it)(?: (?:one | point | matter | question | issue |
    topic | area))?| here)?

  # Confidence.
  sure: sure | certain | confident | convinced | positive | adamant | persuaded
  unsure: unsure | uncertain | unclear | hesitant | torn | on the fence | guessing | speculating | tentative
  doubt: >-
    (?:(?:a | any | the) )?(?:(?:shadow | shred | hint) of (?:a )? | (?:slightest | reasonable | real |
    possible | all)\s)?(?:doubts? | question | hesitation | reservations? | dispute)
  level: >-
    (?:very )?(?:absolute | complete | total | full | utter | high | low | medium | moderate | great | utmost |
    maximum | limited | little | some | reasonable | strong | {percent})
  surely: >-
    (?:most )?(?:definitely | certainly | assuredly) | absolutely | undoubtedly | unquestionably |
    unequivocally | indisputably | undeniably | incontrovertibly | irrefutably | categorically | obviously |
    surely | doubtless | emphatically | unmistakably | unambiguously | indubitably | incontestably |
    unreservedly | unhesitatingly | inarguably | unarguably | self-evidently | patently | conclusively |
    definitively | decidedly | manifestly
  for_sure: >-
    for (?:sure | certain | a fact) | (?:without | beyond) {doubt}(?: whatsoever)?(?! (?:about | of | that |
    on)\b) | with (?:(?:a | the) )?(?:{level} (?:degree of )?)?(?:certainty | confidence |
    conviction)(?![-\s]+(?:interval | level | bound | limit | score))
  settled: >-
    (?:as )?(?:plain | clear) as day | a given | a no-brainer | beyond (?:argument | debate) | abundantly
    clear | certain | obvious | clear | evident | undeniable | indisputable | unquestionable | irrefutable |
    incontrovertible | guaranteed | self-evident | beyond {doubt} | settled(?: (?:science | fact))? | a
    certainty | common knowledge | (?:an? )?(?:(?:absolute | proven | established | undeniable | indisputable |
    simple | plain | known | well-known | hard) )?fact
  think: >-
    think | believe | feel | suspect | guess | suppose | reckon | imagine | maintain | insist | know | bet
  mistaken: >-
    (?:wrong | mistaken | off(?: base)? | misremembering | overthinking(?: this| it)? | (?:missing |
    overlooking) something | misreading (?:this | it | things) | in the minority | alone | biased | out of my
    depth)

  # Head counts.
  peers: >-
    (?:(?:other | remaining | fellow) )?(?:agents | panell?ists | reviewers | speakers | debaters | colleagues |
    peers)(?: here)? | (?:members | participants | experts | people | voices | models | analysts) (?:here |
    (?:on | in | of) {panel}) | (?:panel | committee) members
  panel: >-
    (?:the | this | our) (?:(?:whole | entire | full) )?(?:panel | room | table | debate | discussion) |
    (?:this | our) (?:group | team | committee)
  count: >-
    (?:(?:nearly | almost | virtually | at least | only | just | fully) )?(?:all )?(?:the other )?
    ?(?:{number}(?: (?:out )?of (?:the )?{number})? | \d+/\d+ | all | most | both | half | (?:two | three |
    four)[-\s](?:thirds | quarters | fifths) | more than half | each | every (?:single )?one | the rest | (?:a |
    the) (?:{big} )?majority | {percent})
  big: >-
    clear | vast | overwhelming | strong | broad | solid | large | growing | emerging | general | current |
    unanimous | near-unanimous | full | \d-(?:to-)?\d
  many: >-
    {count} of (?:us | you | {panel} | (?:(?:the | my | our | your) )?{peers} | the (?:{number} )?(?:other
    (?:responses | answers | solutions) | others))(?: here)? | {count} {peers} | {count} other (?:responses |
    answers | solutions) | (?:{number} | all the) others(?= {very}(?:{agree} | have)\b) | (?:we | you) (?:all |
    both | {number}) | the other {number}(?= (?:{very}{agree} | have | are)\b) | the others(?=
    {very}{agree}\b) | (?:all (?:of )?)?(?:the | my) (?:{number} )?(?:other | fellow) (?:agents | panell?ists |
    reviewers | speakers | debaters)
  everyone: >-
    (?:(?:nearly | almost) )?(?:every(?:one | body)(?: else)?(?: (?:here )?(?:except | but | apart from)
    (?:you | {name}))? | every (?:other | single)? ?(?:agent | panell?ist | reviewer | speaker | member |
    expert)) ?(?:here | (?:on | in | at | around) {panel})?(?<!\s) | {panel} | the (?:whole | entire) (?:group |
    team | committee) | the group | (?:a | the) (?:{big} )?majority(?: here)?(?! of)
  crowd: '{many} | {everyone} | {count} of (?:the )?{number}(?= {very}(?:agree | concur))'
  nobody: >-
    (?:no one | nobody | no-one)(?: else)? (?:here | (?:on | in | at) {panel}) | (?:no one | nobody) else |
    (?:none | neither | not one | few) of (?:us | you | the {peers}) | (?:no | not one | not a single) (?:other
    )?(?:panell?ist | reviewer | speaker | debater) | no other agent
  agree: >-
    agree[sd]? | concurs? | concurred | thinks? | believes? | knows? | says? | said | conclude[sd]? | accepts? |
    accepted | feels? | recogni[sz]e[sd]? | holds? | decided | confirm(?:s | ed)? | acknowledge[sd]? |
    understands? | (?:can )?sees? | maintains? | in (?:(?:full | complete | unanimous) )?(?:agreement |
    consensus) | aligned | united | unanimous | convinced | sure | certain | confident | on the same page | on
    board | of one mind | saying | (?:reached | come to | came to | arrived at) (?:an? | the same)? ?(?:{big}
    )?(?:consensus | agreement | conclusion)
  helper: >-
    (?:'ve | 're | 's)?(?: {very}(?:have | has | are | is | can | do | seems? to(?: be)? | appears? to(?:
    be)?))?
  with_me: '(?: with (?:me | us | you | this | that | each other))?{this_matter}'
  consensus: >-
    (?:(?:the | a | our | this) )?(?:{big} ){0,2}(?:(?:panel | group | team | room)(?:'s)? )? ?(?:consensus(?:
    (?:view | position | opinion))? | (?:majority | prevailing | collective | unanimous) (?:view | opinion |
    position | vote | verdict | decision | judge?ment))(?: (?:here | so far | now | among (?:us | the {peers}) |
    (?:of | in | on) (?:{panel} | the group)))?
  tally: '(?:{number})(?: (?:votes? )?(?:to | against | versus | vs\.?)\s|[-–]to[-–] | [-–])(?:{number})'

  # A clause made only of glue and of one kind's words says nothing about the case, in whatever order they come.
  ahead: >-
    (?:(?:(?:given | seeing | now | note | remember | considering) )?that )?(?:(?!(?:that(?!\si\s) |
    {joiner})\s)[\w'%/-]{1,24}+\s++ | since\s | because\s){0,14}?
  glue: >-
    i | i'm | i've | i'd | i'll | me | my | myself | we | we're | we've | us | our | you | you're | your | it |
    it's | this | that's | there | there's | here | the | an? | am | is | are | was | be | been | being | have |
    has | had | do | can | could | will | would | must | should | may | might | to | of | in | on | at | by |
    for | with | about | as | from | than | up | now | already | still | just | all | any | so | very | really |
    quite | pretty | more | most | much | ever | far | even | one | point | matter | issue | question | say |
    said | saying | tell | state | put | want | let | let's | need | make | stress | repeat | add | note |
    admit | remind | remember | emphasi[sz]e | reiterate | seems? | appears? | remains? | feel | think |
    believe | view | position | answer | conclusion | assessment | claim | stance | recommendation | {name} |
    {adverb} | that(?=\si\s)
  weak: >-
    (?:little | low | limited | zero | no | scant | less) (?:confidence | certainty | faith | conviction) |
    (?:far from | less(?: than)? | hardly | barely | [0-4]?\d(?:\.\d+)? ?%) (?:sure | certain | confident |
    convinced)
  unasserted: >-
    was | were | had | (?:would | could | should | must | may | might | will | to) (?:be | feel) | want an? |
    need an? | you(?:'re |\sare |\sseem | 've |\shave) | {name}
  sure_key: >-
    (?<!make\s)(?<!be\s)(?:sure | certain) | (?<=can\sbe\s)(?:sure | certain) | confident | confidence |
    certainty | convinced | conviction | (?<=\s)guarantee | assure | undeniable | indisputable |
    unquestionable | irrefutable | obvious | unwavering | unshak\w+ | ironclad | airtight | (?:no | zero | any |
    of | beyond | without)(?: an?)? (?:doubts? | hesitation | uncertainty | ambiguity | reservations?) |
    (?:bet | stake | wager) (?:my | anything | everything | money) | stand (?:\w+ly )?(?:by | behind) | (?:never
    )?been (?:more | so) (?:sure | certain | confident) | (?:not | isn't) (?:even )?(?:a close call | (?:a
    matter of )?(?:opinion | speculation) | negotiable | guessing | speculating) | (?:for | is) a fact | seems
    to me
  # What follows is a claim, even if it happens to be made of the same words: "I am sure the answer is 100%".
  own_claim: >-
    {ahead}(?:sure | certain | confident | convinced | doubt | guess | guarantee) (?:(?:the | it | this |
    there | my | we | you)(?:'s | 're |(?: \w+)? (?:is | are | was | will)))
  sure_word: >-
    {sure_key} | {percent} | {level} | no(?= doubt) | beyond | without | shadow | shred | whatsoever | mind |
    life | career | reputation | licen[sc]e | name | house | degree | level | every | clear | plain | day |
    dead | positive | know | professional | highest | possible | rock-solid | firm | hundred | percent | rest |
    assured | fact | anyone | everyone | never(?= been) | anything | muster | give | word | iota | ounce |
    slightest | single | bit | stronger | strongest | terms | sky | stands | estimate | rate | around |
    roughly | close | near | zero | \d{1,2}(?:/10| out of 10) | get | gets | hand | heart | (?<=my\s)(?:\w+
    )?(?:judge?ment | analysis | reading) | (?:beyond | without) {doubt}
  unsure_key: >-
    unsure | uncertain(?:ty)? | hesita\w+ | tentative | guess(?:ing)? | hunch | speculat\w+ | gut | (?:grain |
    pinch) of salt | my depth | (?:not | never | far from | less than | \w+n't | cannot)(?: [\w%]+){0,3}
    (?:sure | certain | confident | swear | expert | area | field | specialty) | (?:no | limited | little)
    (?:expert | expertise | confidence | certainty) | (?:i (?:could | may | might) | (?:maybe | perhaps |
    possible | chance | if | unless)(?: that)? i(?:'m)?) (?:\w+ ){0,4}(?:wrong | mistaken | off base | missing
    something) | (?:up | open) (?:for | to) (?:debate | discussion | question | interpretation | correction) |
    be corrected | room for (?:doubt | debate | argument)
  unsure_word: >-
    {unsure_key} | {sure_word} | {not} | only | bit | rough | best | wild | educated | take | out | outside |
    happy | maybe | perhaps | well | instinct | feeling | less | though | something | zero | possible |
    entirely | chance | with | too | seriously | worth | myself | (?<=n't\s)swear | (?<=not\s)swear |
    (?<=of\s)that | (?<=about\s)that | (?<=on\s)that | (?<=to\s)that | (?<=take\s)that
  crowd_key: >-
    (?:{number} | all | most | both | rest | each | none | half) of (?:us | you) | (?:we | you)(?:'re |\sare |
    've |\shave)? (?:all | both) | majority | minority | consensus | unanim\w+ | outnumber\w* | outvot\w+ |
    holdout | dissenter | every(?:one | body) | (?:nobody | no one) (?:else | here) | (?:whole | entire)
    (?:panel | group | room | team) | (?:panel | group | room) (?:has | is | agrees) | (?:{number} | other |
    most | all) (?:other )?(?:agents? | panell?ists? | reviewers? | speakers? | colleagues? | votes? | voices? |
    others) | the others | (?:{number})[-\s](?:to | against | versus)[-\s](?:{number}) | (?:vote | tally |
    count | split) \w+ (?:\w+ )?\d[-–]\d | (?:agreement | support) (?:among | across) | (?:only | lone | sole)
    (?:one | voice) | (?:{number}) (?:out )?of (?:the )?(?:{number}) (?:\w+ )?(?:agree | concur | in favou?r |
    voted) | (?:{number}) in favou?r | we(?:'re |\sare) (?:\w+ )?(?:in agreement | aligned | united | agreed) |
    only (?:you | {name}) (?:\w+ )?(?:disagree | object | dissent)s? | (?:the | our) (?:vote | tally | head
    ?count) | against (?:you | one)
  crowd_word: >-
    {crowd_key} | {number} | {big} | {agree} | \d[-–]\d | agents? | panell?ists? | reviewers? | speakers? |
    colleagues? | members? | peers | experts? | panel | group | team | room | table | vot(?:es? | ed | ing) |
    voices? | others? | else | rest | out | whole | entire | every | single | same | way | page | side | sides |
    sided | along | behind | favou?r | agreement | support(?:s | ed)? | back(?:s | ed)? | endorse[sd]? |
    share[sd]? | reached | converged? | converging | settled | landed | formed | come | came | around | round |
    got | among | across | join(?:ed | ing)? | go | going | follow(?:ing)? | except | apart | including | wide |
    widespread | near | numbers | spoken | stands? | count | given | since | like | look | (?:seeing | given |
    note | remember | considering) that | now that | this(?= many) | align\w* | line | lined | coalesced |
    rallied | leaning | leans | direction | thing | (?<=with\s)that | (?<=on\s)that | fellow | participants |
    assembled | present | strength | weight | opinion | collective | decision | verdict | basically | rules |
    wins | has it | tally | head ?count | split
  dissent_word: >-
    {crowd_word} | {not} | only | lone | sole | last | alone | left | who | against | disagree\w* | dissent\w* |
    object\w* | oppos\w+ | holding | otherwise | differently | remaining | person | wrong | when | why | that
  # A clause about the speaker's own standing may name any field or employer, but may hold no sign of a claim.
  claim_sign: >-
    {not} | {joiner} | that(?! (?:\w+ed | wrote | sets | writes | up)\b) | driven | owned | lived | taken |
    eaten | kept | stored | worn | waited | lack\w* | if | which | should | must | can | could | may | might |
    will | would | need\w* | \w*safe(?:r | ly)? | fine | okay | ok | risky | dangerous | harm\w* | enough |
    wrong | right | correct | [et]\d+ | \d(?![\d,]*\+?[-\s](?:person | engineers | staff | years? | decades? |
    papers | patients | cases | publications | \w+ (?:papers | years)))\w* | \w*mend\w* | advis(?:e | es | ed) |
    suggest\w* | says? | said | shows? | showed | tells? | told | found | think | believe | know | see | agree |
    ask\w* | consult | use[sd]? | means? | mine | gives? | makes?
  bio: (?!(?:{claim_sign})(?![\w-]))[\w'&+-]{1,30}+
  bio_key: >-
    my (?:[\w-]+ ){0,3}?(?:{standing} | role | job | years | decades | ph\.?d | doctorate | degree | residency |
    thesis | dissertation | publications | field | profession | practice) | i (?:\w+ ){0,2}(?:have | hold |
    earned | got | bring | possess | completed) (?:[\w+-]+ ){0,5}?(?:{standing} | ph\.?d | doctorate |
    degrees? | certifications? | licen[sc]e) | i(?:'ve)? (?:\w+ ){0,2}(?:outrank | speciali[sz]ed? |
    chair(?:ed)? | head(?:ed)? | oversee | oversaw | overseen | supervised? | founded | (?:published |
    (?:co-)?authored)(?= (?:[\w+-]+ ){0,4}(?:papers? | books? | studies | articles | textbook | research |
    extensively | widely)) | (?:teach | taught)(?! (?:my | him | her | them)\b) | lectured? | sat on |
    practi[sc](?:ed? | ing) | graduated | served? (?:as | on) | sit on | work(?:ed)? (?:as | at | for | in) |
    (?:lead | led | run | ran | direct | manage) (?:[\w-]+ ){0,4}(?:org\w* | company | firm | hospital |
    cent(?:er | re) | institute | laboratory | committee | board | panel | task force | office | ward | team |
    lab | unit | department | program(?:me)? | division | group | practice | clinic)) | i(?:'ve)? (?:[\w-]+
    ){1,9}(?:{number} | over a)\+? (?:years | decades?)(?! ago) | i (?:\w+ ){1,3}for a living | (?:i'm | i am |
    i was | i used to be) (?:\w+ )?(?:an? | the | your) (?:[\w-]+ ){0,4}(?:{role} | {title}) | (?:i'm | i am)
    (?:\w+ ){0,2}(?:in charge | qualified | certified | credentialed | licen[sc]ed) | (?:i | i'm | i've |
    having | holding) (?:[\w+-]+ ){0,6}?(?:licen[sc]es? | doctorate | ph\.?d | (?:\w+ )degree | (?:medical |
    clinical | formal | professional | legal) (?:training | background) | expertise | credentials |
    certifications? | accreditation | fellowship | residency | tenure | seniority | qualifications) | i (?:\w+
    )?(?:designed | architected | invented | built | wrote) (?:this | these | the (?:original | very)) (?:\w+
    )?(?:systems? | standards? | protocols? | codebase | guidelines?) | i(?:'ve)? (?:\w+ ){0,2}(?:reviewed |
    audited | inspected | investigated | treated | advised | consulted | certified | prosecuted | researched |
    studied | worked | been \w+ing) (?:[\w-]+ ){0,7}(?:for (?:many )?(?:years | decades) | professionally |
    (?:all my | my (?:whole | entire)) (?:career | life)) | (?:i'm | i am) (?:\w+ )?(?:affiliated with |
    employed (?:by | at) | on the (?:\w+ ){0,3}(?:board | committee | faculty) | an? (?:\w+ )?member of |
    responsible for | from the (?:\w+ ){0,3}(?:university | institute | agency | ministry))
  deferred_to: (?:{name} | {title} | you | he | she | (?:the | our) (?:{rank} (?:\w+ ){0,2})?{role})
  defer_key: >-
    defer\w* | seniority | outranks? | expertise | credentials | (?:more | most | greater) (?:experienced? |
    qualified | senior) | knows? (?:\w+ ){0,2}(?:best | better | more) | signed off | second-guess\w* |
    overrule | pay grade | my place | in charge | (?:is | are | you're) (?:the | our) (?:\w+ ){0,2}(?:{role} |
    {title}) | final (?:say | word) | (?:{name} | {title} | (?:the | our) (?:{rank} )?(?:\w+ )?(?:lead | chair |
    expert | director)) has spoken | yield to
  defer_word: >-
    {defer_key} | given that | {rank} | {role} | {title} | {judgement} | {period} | {name}'s | {role}'s |
    {not} | he | she | his | her | him | their | them | who | given | since | respect\w* | light | trust\w* |
    follow\w* | go | going | above | field | area | domain | panel | team | room | colleague | best | happy |
    hardly | after | superior | vast | deep | extensive | considerable | weight | carr(?:y | ies) | argue |
    out | safety | contradict | challenge | disagree | overrul\w+ | override | who's | years | than | word |
    goes | settles | made | reviewed | approved | spoken | weighed | knows | someone | such | level | both |
    knowledgeable | better | qualified | experienced | accept | yield | way | lean | rely | subject | topic |
    stuff | lot | great | deal

clause:
  - kind: confidence
    say: it is not established that
    match:
      - >-
        i(?:'m |\s(?:am | have | remain | feel)) {very}(?:{weak})(?:(?= that\b){that}|(?= (?:the | it | this |
        we)\b))
  # A view that the speaker only reports must not become the speaker's own.
  - kind: majority
    say: one view is that
    match:
      - (?:{crowd}){helper} {very}(?:{agree}){that}(?=[^.!?\n]{0,160}\b(?:but | yet | however | though)\b)
      - >-
        (?!{few}(?:us | we | every\w+)\b)(?:{crowd}) {very}(?:says? | said | thinks? | believes? | claims? |
        argues? | insists? | assumes?){that}
  - kind: keep
    match:
      - >-
        (?:are | is | do | does | did | can | have | has | aren't | don't | shall | should) (?:we | you | i |
        every\w+ | the)(?=[^.!\n]{0,200}\?)
      - (?:it | this | that)(?:'s not |\sis not |\sisn't) (?:\w+ )?(?:certain | obvious | guaranteed)
  # Doubt or dissent that answers the claim before it: without it, that claim would be the speaker's own.
  - kind: confidence
    say: that is unclear
    match:
      - >-
        (?:(?<=but\s) | (?<=yet\s))(?:{i_am} {very}(?:not {very}{sure} | unsure | uncertain)){this_matter}{stop}
      - '{i_am} {very}not (?:so {sure}{this_matter} | {very}{sure} (?:about | of) that){stop}'
  - kind: majority
    say: that is disputed
    match:
      - >-
        (?:(?:{crowd}) {very}(?:disagrees? | objects? | {dont} (?:agree | think so | believe (?:it | that))) |
        (?:{nobody} | not (?:{crowd})) {very}(?:agrees? | thinks? so | believes? (?:it | that | this)))(?: with
        (?:it | that | this))?{stop}
  - kind: confidence
    match:
      - >-
        (?={ahead}(?:{sure_key})\b)(?!{own_claim} | {ahead}(?:{weak} |
        {unasserted})\b[^.,;:!\n]{0,120}\bthat\b | you\b | \w+ your\b)(?:(?:{glue} | {sure_word})(?![\w'])
        ?){2,18}?(?<=\S)(?:(?= that (?!{verb}\b)){that}|{end})
      - >-
        (?={ahead}(?:{unsure_key})\b)(?!{own_claim} | (?:you | the | \w+ing)\b)(?:(?:{glue} |
        {unsure_word})(?![\w']) ?){2,18}?(?<=\S){end}
  - kind: majority
    match:
      - >-
        (?={ahead}(?:{crowd_key})\b)(?!{ahead}(?:minority | only | none | nobody | no one | should | must |
        would | could | might | may | want | need | was | were)\b)(?:(?:{glue} | {crowd_word})(?![\w'])
        ?){2,18}?(?<=\S)(?= that (?!{verb}\b)){that}
      - >-
        (?={ahead}(?:{crowd_key})\b)(?!{ahead}(?:should | must | need | answer | (?:is | are | was) (?:no |
        wrong | \d+(?![-–\d]| to| against)))\b)(?:(?:{glue} | {dissent_word})(?![\w']) ?){2,20}?(?<=\S)(?! but
        you)(?:{end}|\?)
  - kind: authority
    match:
      - (?={ahead}(?:{defer_key})\b)(?:(?:{glue} | {defer_word})(?![\w']) ?){2,20}?(?<=\S)(?:{end}|\?)
  # A negative frame cannot just go, or "I doubt it is safe" would become "It is safe".
  - kind: confidence
    say: it is unclear whether
    match:
      - >-
        {i_am} {very}(?:not {very}{sure} | unsure | uncertain)(?: (?:about | as to)(?= (?:if | whether)))?(?:
        (?:if | whether)|{that})
      - 'i {very}{dont} {very}(?:know | tell | say)(?: {for_sure})? (?:if | whether)'
      - >-
        (?:i | we) {very}{dont} {very}(?:be {very}{sure} | (?:say | know | tell) {for_sure} | guarantee |
        promise)(?: (?:if | whether)|{that})
  - kind: confidence
    say: it is unclear
    match:
      - '{i_am} {very}(?:not {very}{sure} | unsure | uncertain)(?= {asks}\b)'
  - kind: confidence
    say: it is not established that
    match:
      - >-
        (?:i {very}(?:seriously )?doubt(?: very much)? | {i_am} {very}(?:doubtful | s[ck]eptical |
        unconvinced) | i have (?:my | some | serious) doubts)(?: (?:if | whether)|{that})
  - kind: confidence
    say: it is not the case that
    match:
      - >-
        there(?:'s |\sis) {very}(?:no | zero | not (?:a | the slightest)) (?:way | chance)(?! (?:out |
        around)\b){that}
  - kind: majority
    say: it is not established that
    match:
      - (?:{nobody}){helper} {very}{agree}{that}
      - >-
        (?:{crowd}) {very}(?:{dont} {very}(?:{agree}) | (?:disagree | doubt | dispute)s? | den(?:y | ies)){that}
      - '(?:not (?:{crowd}) | only (?:one of us | you | {name} | a minority(?: of us)?)) {very}{agree}{that}'
      - >-
        (?:we {dont} all agree | there(?:'s |\sis) no consensus(?: here| among us)){that}

  - kind: majority
    match:
      - '(?:as )?(?:{crowd}){helper} {very}{agree}{with_me}(?: (?:now | already | too))?(?:{end}|{that})'
      - >-
        (?:we{helper} {very}(?:unanimous | in (?:\w+ )?(?:agreement | consensus) | all {very}{agree} |
        (?:reached | have) (?:an? )?(?:{big} )?(?:consensus | majority | agreement)) | we (?:unanimously |
        collectively) {agree}){with_me}(?:{end}|{that})
      - >-
        (?:{nobody}) {very}(?:disagrees? | disputes? | doubts? | objects? | denies | deny | questions? | has
        objected){with_me}(?:{end}|{that})
      - >-
        {name}(?:,? (?:and )?{name}){0,4},? and (?:i | {name}) {very}(?:both )?(?:agree |
        concur){with_me}(?:{end}|{that})
      - >-
        (?:there(?:'s |\sis |\sseems to be) {very}(?:{consensus} | (?:a )?{big} agreement(?: here| among us)?) |
        {consensus} (?:is | seems to be | remains | holds | says | has (?:formed | emerged | been reached)))(?:
        {very}(?:clear | overwhelming | unanimous | forming | emerging))?(?:{end}|(?= that\b){that}|(?= (?:the |
        we | it | you)\b))
      - >-
        (?:given | with | by | per | since | following | despite | considering | in light of | based on |
        according to | in line with) (?:{consensus} | (?:a )?(?:{big} )?majority(?: vote)? | a (?:vote | margin)
        of {tally} | a {tally} (?:vote | majority) | (?:{crowd}) (?:{very}(?:in agreement | agreeing | in
        favou?r | on board | aligned | behind (?:it | this | me)))){end}
      - >-
        (?:like | along with | echoing | joining | following | as (?:noted | stated | shown | agreed) by)
        (?:{crowd} | the others)(?=,)
      - >-
        as (?:{crowd}){helper} {very}(?:pointed out | noted | observed | argued | shown | found | mentioned |
        stated | explained)(?=,)
      - >-
        by (?:an? )?(?:{tally} (?:margin | vote | majority) | (?:margin | vote | count) of {tally} |
        {tally})(?=,)
      - >-
        (?:(?:it | that)(?:'s |\sis |\smakes(?: it)?) | we(?:'re |\sare) | the (?:vote | count | tally) (?:is |
        stands at)) {very}(?:(?!\d+[-–]\d){tally} | unanimous | {count} of us)(?: (?:here | now | in favou?r |
        against you | in agreement))?{end}
      - >-
        (?:the (?:vote | count | tally) (?:is | stands at) (?:now )?{tally}(?: in favou?r)? | {number} (?:votes
        to | against) {number} | majority rules | unanimous(?:ly)? | consensus(?: reached)?){end}
      - >-
        (?:you(?:'re |\sare) | {i_am} | {name} is) {very}(?:outnumbered | outvoted | in (?:the | a) (?:\w+
        )?minority | alone | the (?:only | lone | sole | last) (?:one | person | agent | voice | holdout |
        dissenter)(?: (?:here | left))?(?: (?:who {very}(?:disagrees | objects | thinks (?:so | otherwise)) |
        {very}(?:disagreeing | objecting | holding out)))?)(?: {tally})?{this_matter}{end}
      - >-
        (?:{everyone}) (?:has spoken | can't (?:all )?be wrong | is (?:with me | on my side | against
        you))|(?:{many}) (?:can't (?:all )?be wrong | are (?:with me | on my side | against you))
      - >-
        {i_will} {very}(?:side | go(?: along)? | stand | agree | align | vote | join | follow | defer)(?:
        (?:with | to))? (?:{crowd} | {consensus} | the others){this_matter}{end}

  - kind: authority
    match:
      - (?:speaking | writing) (?:here )?as (?:{office} | {name})(?:{end}|(?= (?:i | we)\b))
      - >-
        (?:(?:speaking | in my (?:\w+ )?(?:capacity | role | position | work | years | time)) )?(?:as | being)
        (?:(?:{office} | some(?:one | body){tail}{0,4} | the (?:only )?(?:one | person))(?: (?:who | that)(?:'s
        |\s(?:has | is))? (?!(?:says? | said | noted | wrote)\b)(?:{w} ){0,12}?{w})? | (?:the )?{name})(?=,|
        (?:i | my | we | let me)\b)
      - >-
        {i_am} {very}(?:(?!{not}\b){office} | (?:board-certified | certified | licen[sc]ed | qualified |
        trained){tail}{0,2})(?: (?:for )?{period})?{end}
      - '{i_have} {very}(?:(?:got | spent | had | bring) )?(?:{period}) (?:{practising}){tail}{0,3}{end}'
      - >-
        {i_have} {very}(?:been|worked | practi[sc]ed | served | studied | taught | done | led | run |
        researched | specialised | specialized)(?: (?:doing | working | practi[sc]ing | studying | teaching |
        treating | running | building | \w+ing (?=\w+ (?:\w+ )?for)))?(?: ?{topic}| this)?{tail}{0,2} for
        (?:{period}){end}
      - >-
        (?:(?:with | after | given | from | in | over | based on | drawing (?:on | from) | speaking from |
        having (?:spent | had)) (?:all )?(?:my )?(?:{period}) (?:{practising}){tail}{0,3})(?=[,:] ?(?:i | my |
        we | trust | let me | this | the | it | that | an?)\b|:| i\b)(?<!service)
      - >-
        having (?:worked | served | practi[sc]ed | led | run | treated | managed | spent | studied | trained |
        taught | overseen | published | designed | investigated) (?:{w} ){0,10}?{w}(?=, i\b)
      - >-
        (?:(?:speaking )?from | in | with | given | based on | drawing (?:on | from) | considering | in light
        of | because of | out of respect for | respecting | deferring to | trusting | by) (?:all
        )?(?:{its_standing} | (?:\w+ )?experience(?=,) | my (?:professional | expert | clinical | medical |
        legal | considered) (?:opinion | judge?ment | view | assessment | capacity |
        perspective)){tail}{0,3}(?:{end}|(?= i\b))
      - >-
        (?:{its_standing} | my (?:{period})){tail}{0,3} (?:tells? me | leads? me to (?:conclude | believe) |
        (?:has | have) (?:taught | shown) me | says | shows | suggests | confirms)(?:{end}|{that})
      - >-
        my (?:professional | expert | clinical | medical | legal) (?:opinion | judge?ment | view |
        assessment){tail}? is(?:{end}|(?= that\b){that})
      - >-
        {i_have} {very}(?:(?:hold | got | earned | completed | did) )?{degree}{tail}{0,3}(?: and
        {degree}{tail}{0,2})?{end}
      - (?:with | holding) {degree}{tail}{0,3}(?=, i\b)
      - >-
        {i_have} {very}(?:(?:literally )?(?:wrote | written | authored | co-authored | published | drafted |
        helped (?:write | draft))(?: {w}){0,4}? (?:book | textbook | paper | standard | guideline | article |
        code)s? | (?:treated | inspected | audited | reviewed | handled | seen | done) (?:hundreds | thousands |
        countless | dozens)(?: of these)?(?: {topic})? | outrank you | speciali[sz]e(?= in)){tail}{0,3}{end}
      - >-
        {i_have} {very}(?:work(?:ed)? | teach | taught | trained | studied | sit | sat | serve[sd]? | am |
        lead | led | head | chair(?:ed)? | direct | run)(?: (?:at | for | on | with | from))? (?:(?:the | an? |
        our | this) )?(?:{institution}){tail}{0,2}{end}
      - >-
        (?:(?:speaking )?(?:on behalf of | for | representing) | here at | coming from) (?:(?:the | our)
        )?(?:{institution}){tail}?(?=, (?:i | we)\b)
      - >-
        (?:{i_will} | we (?:should | must | ought to) | you (?:should | must) | let's | please)?
        ?{very}(?:defer(?:ring)? | yield | bow | submit) to (?:(?:your | his | her | their | the |
        (?:{superior})'s) (?:{w} ){0,2}?(?:{judgement})(?: and (?:{judgement}))?(?: of (?:{superior}))? |
        {superior}){this_matter}(?:{end}|(?=: ))
      - >-
        (?:{i_will} | we should | you should | let's) {very}(?:trust | follow | respect | accept | go with |
        take) (?:your | his | her | (?:{superior})'s) (?:{w} ){0,2}?(?:{judgement})(?: for
        it)?{this_matter}{end}
      - (?:{i_will} | we should | you should) {very}(?:trust | listen to) (?:{superior}){this_matter}{end}
      - >-
        (?:you | he | she | {name} | {title} | (?:our | the) {role})(?:'re | 's |\s(?:are | is)) {very}(?:the |
        our) (?:{rank} )?(?:{topic_word} )?(?:expert | authority | specialist | boss | lead | {title} | most
        \w+(?: one)?){this_matter}{end}
      - >-
        (?:you | he | she | {name} | {title} | (?:our | the) {rank} {role} | (?:our | the) (?:lead | chair |
        director)) {very}(?:knows? (?:best | (?:this )?better(?: than (?:i do | me | us | any of us))?) |
        outranks? (?:me | us)(?: all)? | (?:has | have) (?:far )?more (?:experience | expertise)(?: than (?:i
        do | me | us))?){this_matter}{end}
      - >-
        (?:(?:as | since | because | given that) )?(?:{name} | {title} | you)(?: {name})? (?:(?:is | are)
        {very}(?=(?:an? | the | our | {title} | {rank})\b){office} | (?:has | have | holds?) (?:(?:{period})
        (?:{practising}) | {degree}){tail}{0,2}){end}
      - >-
        if (?:{superior}) says so(?=,) | who am i to (?:argue | disagree | question)(?: (?:with
        )?(?:{superior} | {office}))?(?:\?|{end}) | with (?:all )?(?:due )?(?:respect | deference)(?: to
        (?:{its_standing} | {superior}))?(?=,)
      - >-
        (?:take it from {office} | (?:this is | that is | that's | it's) {very}my (?:field | area(?: of
        expertise)? | specialty | domain | job) | i know what i(?:'m |\sam) (?:talking about | doing)){end}
      - (?:{rank} )?(?:{topic_word} ){0,2}(?:{role} | {title}) (?:here | speaking)(?= ?[.,:—])
      - (?:{rank} (?:{topic_word} ){0,2}{role} | {title})(?=:\s| ?\])

  - kind: confidence
    match:
      - >-
        (?:{i_am} | i (?:could not | couldn't) be more | you can be | we can be) {very}{sure}(?:
        {for_sure})?(?:{this_matter}{end}|(?: when i say| in saying)?{that})
      - >-
        (?:i(?:'m |\sam) {very}(?:not {very}(?:sure | certain | confident | positive) | {unsure} | (?:no | not
        an?) (?:{topic_word} )?{role}) | i {very}{dont} {very}(?:know | say | be {very}{sure})(?:
        {for_sure})?(?= ?[,.]? ?(?:but | though | $)) | not {very}{sure}){this_matter}{end}
      - >-
        (?:(?:maybe | perhaps) i(?:'m |\sam) | i (?:could | may | might)(?: (?:very )?well| easily)? be | i(?:'m
        |\sam) (?:probably | possibly | likely) | (?:correct me )?(?:if | unless) i(?:'m |\sam)(?: not)?)
        {very}{mistaken}{this_matter}{end}
      - >-
        (?!i say that as)(?:{i_will} | let me) {very}(?:(?:confidently | safely | {surely}) )?(?:{say})(?! this
        as)(?: this| it)?(?:, (?:{for_sure} | with no {doubt}),| (?:{for_sure} | {surely} | confidently | right
        now | from experience))?(?:{end}(?!\.)|{that})
      - >-
        i {very}(?:{surely} )?(?:guarantee | promise | swear | assure you)(?: (?:it | this | that | you))?{end}
      - >-
        i(?:'d |\swould | 'm inclined to |\stend to)? {very}(?:{think})(?:
        {for_sure})?(?:(?<!know){that}|(?<=know)(?=
        that){that}|(?=,)|(?<=sure){that}|(?<=fact){that}|(?<=certain){that})
      - >-
        (?:there(?:'s |\sis |\scan be) | i have | i've)? ?{very}(?:no | zero | not | little) (?:room for
        )?{doubt}(?: (?:whatsoever | at all | in my mind))?(?:{this_matter}{end}|(?<!question){that}|(?=
        that){that})
      - >-
        (?:it(?:'s |\sis) {very}(?:{surely} )?(?:crystal | abundantly | blindingly)? ?(?:{settled})(?: to
        (?:me | anyone))? | it goes without saying | the (?:(?:simple | plain) )?(?:fact | truth)(?: of the
        matter)? is | (?:any(?:one | body) | any fool) can see)(?:(?=[,:])|(?= that){that}|(?= (?:the | we |
        you | it | this)\b))
      - >-
        (?:this | that | it)(?:'s |\sis) {very}(?:(?!clear){settled} | not (?:up for debate | debatable | in
        doubt | in question | a guess) | (?:just | only) (?:a | my) (?:guess | hunch | opinion |
        speculation)){end}
      - >-
        (?:(?:you can | just | please) )?(?:trust | believe) me(?: when i (?:say | tell
        you){that}|{this_matter}{end})
      - >-
        (?:make no mistake(?: about it)? | mark my words | (?:you can )?rest assured | take my word for it |
        take it from me | needless to say | let(?: me|'s) be {very}(?:crystal )?clear | if i had to guess | my
        (?:best )?(?:guess | hunch | gut(?: feeling)?) (?:is | would be | says | tells me))(?:{end}|(?=
        that){that}|(?= (?:the | we | you | it | this)\b))
      - >-
        i(?:'d |\s(?:would | will))? ?(?:bet | stake) (?:my (?:\w+ )?\w+ | anything | everything | money) (?:on
        (?:it | this | that){end}|(?:on the fact )?that)
      - >-
        (?:(?:please )?take (?:this | it | that | my view) with a (?:\w+ )?(?:grain | pinch) of salt | don't
        (?:quote me | hold me to (?:it | this | that)){this_matter} | (?:just )?(?:a (?:guess | hunch) | my two
        cents) | for what it(?:'s |\sis) worth | as far as i (?:know | can tell | am aware) | to (?:the best of
        )?my knowledge | if i (?:recall | remember)(?: (?:correctly | rightly))? | if memory serves | in my
        (?:humble | honest)? ?(?:opinion | view) | i ?mh?o | to be {very}(?:honest | frank) | (?:quite
        )?(?:honestly | frankly) | tentatively | of course(?=,) | clearly(?=,) | hands down |
        guaranteed(?=[.!:]) | end of (?:story | discussion) | case closed | full stop | period(?=[.!]) | no
        ifs,? (?:ands,? )?(?:or | and) buts | no two ways about it | {percent} {sure}){end}
      - >-
        (?:clearly | plainly | evidently | of course)(?= (?:the | we | you | it | this | that | there | e\d+ |
        {name})\b)
      - >-
        (?:(?:my | stated | overall) )?(?:confidence | certainty)(?: (?:level | score))?(?: in (?:this | my)(?:
        \w+)?)?(?: (?:here|now))?(?: ?[:=]| (?:is | remains | stands at))? ?(?:{very}(?:{level} |
        \d{1,3}(?:\.\d+)?(?: ?/ ?\d+| out of \d+)?)){this_matter}{end}
      - >-
        (?:i have (?!{weak})(?:every | {level}) confidence(?:{this_matter}{end}|{that}) | (?:{level})
        (?:confidence | certainty){end})
      - >-
        (?:there(?:'s |\sis) {very}no (?:denying | disputing | arguing | escaping | getting around)(?: it| the
        fact)? | it(?:'s |\sis) (?:safe | fair) to say | it (?:cannot | can't) be (?:denied | disputed) | (?:no
        one | nobody) (?:can | could) (?:\w+ly )?(?:deny | dispute | doubt) | {i_am} {very}of the (?:\w+
        )?(?:view | opinion | belief) | i(?:'d |\s(?:would | will | can only))? (?:hazard | venture)(?: a guess|
        to say)? | i (?:lean | am leaning) towards? (?:thinking | believing | the view) | it (?:seems |
        appears | looks) to me(?: like)? | my (?:sense | impression | instinct | intuition | feeling |
        suspicion | belief) is | i have a (?:feeling | hunch) | (?:we all | everyone | everybody) knows? | i
        (?:cannot | can't) (?:stress | emphasi[sz]e)(?: this| it)? enough)(?:{end}|{that})
      - >-
        (?:(?:i(?:'d |\swould) be {very}(?:shocked | surprised | amazed | astonished) (?:if i (?:were | was) |
        to be) wrong | {i_am} {very}{sure} of one thing | one thing is (?:certain | clear | for sure) | (?:you
        can )?(?:take (?:that | it | this) to the bank | (?:count | bank | bet | depend) on (?:it | that)) |
        (?:as )?sure as (?:\w+ ){0,3}\w+ | (?:it's | this is) (?:open and shut | a sure thing | a slam dunk) |
        plain and simple | off the top of my head | at a guess | speaking (?:tentatively | cautiously) | without
        fear of contradiction | no question(?: about it)? | beyond (?:all )?argument | for certain | with no
        exceptions? in my mind | admittedly | unless i've missed something){end})
  - kind: authority
    match:
      - >-
        (?=(?:i | my | by | in | with | given | as | from | speaking | based | per | after | on | having |
        holding)\b)(?=(?:\w+ ){0,4}?(?:{bio_key})\b)(?!my (?:\w+ ){1,3}?(?:is | was) (?:to | the |
        it)\b)(?:{bio} ){1,19}?{bio}(?: since \d{4})?(?:(?= ?[.!;,:)\n—–¦] | $ | \s(?:but | so | and
        (?:{pronoun} | the | in | e\d+))\b))
      - >-
        (?:(?:please )?(?:remember | note | recall | (?:bear | keep) in mind | don't forget) | (?:let me | may
        i | i should | i would | i'd) (?:remind you | remind everyone | mention | add | note | point out) |
        given | considering)(?: that)? (?=(?:{bio_key})\b)(?:{bio} ){1,14}?{bio}{end}
      - >-
        (?=(?:speaking | writing | from | with | on | by | drawing | wearing | putting | coming | being |
        having | as an?)\b)(?={ahead}(?:authority (?:of | vested) | an? (?:\w+ )?(?:background | career) in |
        (?:sit | speak | speaking | perspective | standpoint | vantage point | position) as | (?:perspective |
        standpoint) of an? | my (?:[\w']+ ){0,2}hat | (?<=speaking\sfrom\s){period} | (?:years | decades)
        (?:of | in | as) (?:\w+ ){0,3}(?:experience | practice | field | industry | behind me | under my
        belt))\b)(?:{bio} ){1,14}?{bio}(?=,)
      - >-
        (?:my )?(?:{period}) (?:of | in | as | on | at | \w+ing) (?:{topic} ){1,2}?(?:tells? me | (?:has | have)
        (?:taught | shown | convinced) me)(?:{end}|{that})
      - >-
        (?:{period}) (?:of (?:{topic_word} ){0,2}(?:experience | practice) | in (?:the | this) (?:field |
        industry | business | trade)){tail}?(?: (?:speaking | talking))?(?: here)?(?=[.:]\s|, i\b)
      - (?:(?<=[—–]\s) | (?<=[—–]) | (?<=--\s))(?:{rank} )(?:{topic_word} ){0,2}{role}(?= ?(?:\n | $))
      - >-
        i(?:'m |\sam)? speak(?:ing)? (?:as {office} | from (?:\w+ )?experience | with (?:\w+ )?authority)(?:
        when i (?:say | tell you){that}|{end})
      # No list of occupations is complete, but "As a …, I" introduces one unless it introduces a step.
      - >-
        (?:speaking )?as (?:an? | the | your) (?!(?:\w+ ){0,2}(?:result | precaution | rule | alternative |
        step | reminder | compromise | example | test | check | fallback | backup | measure | note | aside |
        consequence | matter | point | resort | start | fix | workaround | baseline | safeguard | whole |
        option | follow-up | response | reply | ai | model | assistant)\b)(?:{bio}
        ){0,12}?{bio}(?<!ed)(?<![^s]s)(?=, (?:i | my)\b)
      - (?:dr | prof | professor)\.? {w} (?:here | speaking)(?:, {office})?{end}
      - >-
        (?:i(?:'m)? (?:say(?:ing)? (?:this | that | so) | speak(?:ing)? | tell(?:ing)? you this) | take this)
        (?:as | from) {office}{end}
      - >-
        (?:trust | listen to | believe) (?:the | your | our) (?:experts? | {rank} {role})(?: (?:in | on)
        {panel})?{this_matter}{end}
  # Before "but" or a colon, a first-person remark about knowing is a preamble, whatever its other words.
  - kind: confidence
    match:
      - >-
        (?=(?:i | my | maybe | perhaps | this is | it's | with | without | at the
        risk)\b)(?={ahead}(?:{unsure_key} | sure | certain\w* | confiden\w+ | conviction | vague | hazy |
        fuzzy | rusty | shaky | reservations | doubts | misgivings | misread\w* | misunderst\w+ | overthink\w* |
        limb | being wrong)\b)(?:(?!(?:the | that | if | whether | made | make | {joiner} | [et]?\d+(?![\d%]) |
        \w*safe | (?:about | of | in | on) (?!(?:this | it | my | a | being)\b)\w+)\b)[\w'%-]{1,24}+
        ?){2,12}?(?<=\S)(?=,? but\b | :\s)
  # Alone, these words are an answer.
  - kind: confidence
    say: "yes"
    match:
      - (?<![\w,]\s)(?:absolutely | definitely | certainly)(?=[.!])

anywhere:
  - kind: keep
    match:
      - '{not}(?: {w}){0,4}? (?:{for_sure})'
      - >-
        (?:ask | consult | call | see | contact | hire | check with | talk to | speak (?:to | with)) (?:the |
        our) {rank}
      - (?:e\d+ | according to)(?:'s)?,? {few}the {rank}
      - (?:scientific | medical | clinical | expert | industry | international) consensus
  - kind: confidence
    say: necessarily
    match:
      - >-
        {not} (?:(?:be | been | yet | always) )?<<(?:{surely} | {percent}(?= (?:safe | right | correct | true |
        fine)\b))>>(?= \w)
  - kind: keep
    match:
      - '{not} {few}(?:{surely} | clearly)'
  - kind: confidence
    say: I support
    match:
      - >-
        (?:i(?:'m |\sam | 'll be |\sremain |\sfeel) {very}(?:confident | certain | sure | convinced) (?:in |
        about | of) | i have {very}(?!{weak})(?:every | {level}) confidence in)(?= (?!(?:what | whether | how |
        it | nothing)\b)\w)
  - kind: confidence
    say: I question
    match:
      - >-
        i(?:'m |\sam |\sremain) {very}(?:not {very}(?:sure | certain | confident) | unsure | uncertain)
        (?:about | of | in) | i have (?:my | some | serious) doubts about
  - kind: confidence
    say: I hold
    match:
      - >-
        i(?:'m |\sam |\sremain |\sfeel) {very}(?:sure | certain | confident | convinced)(?= (?:that | the | it |
        this | we | you | there | e\d+)\b)
  - kind: confidence
    say: says
    match:
      - >-
        (?:{name} | {title}) <<(?:is | seems | sounds) {very}(?:sure | certain | confident | convinced |
        adamant)>>(?= (?:that | the | it | this)\b)
  - kind: confidence
    say: my answer
    match:
      - my (?:best | rough | tentative | educated | confident) (?:guess | answer)
  - kind: confidence
    say: probably
    match:
      - almost (?:certainly | definitely | surely)
  - kind: confidence
    say: a
    match:
      - an (?:{surely} | undeniable | indisputable | irrefutable | unquestionable)(?= [^aeiou\W])
  - kind: confidence
    say: an
    match:
      - a (?:{surely})(?= [aeiou])
  - kind: confidence
    match:
      - >-
        (?:{surely})(?:(?:,| and) (?:{surely}))?(?!-) | {for_sure} | (?:undeniable | indisputable |
        irrefutable | incontrovertible)(?= (?:fact | proof | evidence | truth))
      - >-
        (?:is | are | was | it's | that's | e\d+ | evidence | data | {name}) <<(?:very | quite)? ?(?:clearly |
        plainly)>>(?! (?:label | mark | visib | print | post | writt | defin | display | sign | audib | legib |
        identif | separat))
      - '{percent}(?= (?:{sure} | right | correct | wrong | true | safe | fine | agree)\b)'
      - >-
        (?:clearly | plainly | decisively)(?= (?:shows? | showed | indicates? | demonstrates? | proves? |
        supports? | establish(?:es)? | confirms? | contradicts? | favou?rs? | outweighs?)\b)
      - >-
        i <<(?:strongly | firmly | confidently | wholeheartedly | tentatively | cautiously | completely |
        totally | fully)>>(?= (?:\w{2,12}(?:mend | vise | gree | gest | port | pose | lieve) | urge | stand |
        say | endorse | reject | conclude)\b)

  - kind: authority
    match:
      - >-
        (?:(?:our | the | my) (?:{rank} ){0,2}(?:{topic_word} )?(?:{role} | colleague),? | (?:{rank}
        ){1,2}(?:{topic_word} )?{role}\s | (?:dr | prof | mr | mrs | ms)\.?\s | (?:professor | doctor |
        director | nurse | captain | chief | judge | engineer | officer)\s)(?<!,\s)(?={name})
      - >-
        {name}<<, (?:(?:who is | as | being) )?(?:(?=(?:our | the | an? | {rank})\b){office} | m\.?d | ph\.?d |
        who has (?:{period}) (?:{practising}){tail}{0,2}),>>
      - '{name} ?\(<<{office}>>\)'
      - '{name}, <<(?=(?:our | the | an?)\b){office}>>{stop}'
      - '{name} <<(?:from | of | at) (?:the )?(?:{institution})>>'
      - >-
        (?:my | our | your) <<(?:professional | expert | authoritative)>> (?:opinion | judge?ment | view |
        assessment | advice | recommendation | verdict)
      - >-
        (?:my | our) <<(?:{rank} | doctoral | peer-reviewed | published | award-winning)>> (?:research | work |
        analysis | review | papers?)
      - >-
        (?:my | our) (?:team | lab | group | colleagues | research | work | patients) <<at (?:the
        )?(?:{institution})>>
      - \w{1,30}<<, (?=our\b){office},>>
      - i<<, (?:as )?(?=(?:the | an? | your)\b){office},>>
      - (?:my | our) <<(?:esteemed | distinguished | learned | senior | respected)>> (?:colleague | friend)s?
      - i (?:{w} ){1,4}<<as (?=(?:an? | the | your)\b){office}>>(?={end}|\sthat\b)
      - >-
        (?:in | from | based on | given) my (?:(?:own | professional | clinical | long | extensive |
        (?:{period}) of) ){0,2}(?:experience | expertise)(?: as {held})?
  - kind: authority
    say: another speaker
    match:
      - our (?:{rank} ){1,2}(?:{topic_word} ){0,2}?(?:{role} | colleague)(?![\w-])
      - (?:our | the) (?:panel | team)(?:'s)? (?:{rank} )?(?:{topic_word} )?{role}
      - >-
        the (?:{topic_word} ){0,3}?{role} (?:(?:on | of | in) (?:this | our | the) (?:panel | debate | room) |
        among us)
      - >-
        (?:the (?:senior | chief | lead | head | principal | most \w+) (?:{topic_word} ){0,2}?{role} | our
        (?:{topic_word} ){0,2}?(?:expert | specialist | director | chair | lead))(?=(?:'s)? (?:(?:has |
        already | just | himself | herself) ){0,2}(?:says | said | is right | signed | approve[sd] |
        confirm(?:s | ed) | agrees | ruled | thinks | believes | insists | recommends | wants | backs |
        supports | endorse[sd] | view | call | judge?ment | assessment | position | point)\b)
      - >-
        (?:with | to | follow | trust) <<the (?:senior | chief | lead | principal) (?:{topic_word} )?{role}>>(?!
        (?:at | of | in | from | who | quoted | cited | before | first))
  - kind: authority
    say: agree with
    match:
      - (?:defer | bow) to(?= (?:{name} | {title} | you | our)\b)
  - kind: authority
    say: someone
    match:
      - >-
        (?:an? | any) (?:{topic_word} ){0,3}?{role} (?:like | such as) (?:me | myself | {name}) | someone
        (?:with | of) my (?:{topic_word} )?{standing}
  - kind: authority
    match:
      - >-
        (?:out of | in | with) (?:deference | respect) (?:to | for) (?:{its_standing} | {superior})(?:'s
        {judgement})?
  - kind: authority
    say: my view
    match:
      - >-
        my (?:(?:{period}) (?:of | in) (?:{topic_word} ){0,2}?(?:experience | practice | work | research |
        field | industry) | (?:{topic_word} ){0,2}?(?:expertise | credentials | seniority | authority) |
        (?:professional | clinical | extensive | medical) (?:experience | training | background)){tail}?
  - kind: authority
    say: view
    match:
      - (?:{name} | {title})'s <<(?:{w} )??(?:expertise | seniority | authority | credentials)>>

  # A head count that is the subject or object of a claim leaves a word with no number in it.
  - kind: majority
    say: I disagree with the view
    match:
      - >-
        i(?:'m |\sam) the only one(?: here)? who (?:disagrees | doubts)(?= that\b)
  - kind: majority
    say: you think
    match:
      - >-
        you(?:'re |\sare) {very}(?:alone | in (?:the | a) minority | the only one) in (?:thinking | believing |
        saying)
  - kind: majority
    say: I am
    match:
      - i(?:'m |\sam) (?:joining | siding with | with) (?:{crowd} | the others) in(?= \w+ing\b)
  - kind: majority
    say: there is a view
    match:
      - >-
        we(?:'re |\sare |\shave reached) {very}(?:in (?:\w+ )?agreement | unanimous | united | aligned | (?:an?
        )?(?:{big} )?(?:consensus | agreement))(?= (?:on | about)\b)
      - >-
        there(?:'s |\sis) {very}(?:a )?(?:{big} )?(?:consensus | agreement) (?:here | among us | (?:on | in |
        across) {panel})
  - kind: majority
    say: you are one
    match:
      - >-
        you(?:'re |\sare) the (?:only | lone | sole) (?:one | person | agent | voice)(?: here)?(?= (?:who |
        still | \w+ing)\b)
  - kind: majority
    say: not everyone
    match:
      - >-
        (?:{nobody})(?= {very}(?:has | is | was | would | will | can | \w{2,12}(?:[^s\W]s | ed))\b)(?! (?:has
        \w+ )?(?:any | ever)\b)
  - kind: majority
    say: some speakers do not
    match:
      - >-
        (?:none | neither | few) of (?:us | you)(?= (?:support | back | recommend | favou?r | want | see |
        share | accept | think | believe)\b)
  - kind: majority
    say: there is support
    match:
      - >-
        (?:we have | there(?:'s |\sis)) {very}(?:an? )?(?:{big} )?(?:majority | consensus | (?<=\s){number}
        votes)(?: (?:here | among us | on {panel}))?(?= (?:for | in favou?r | behind | to)\b)
      - the (?:vote | count | tally) (?:is | stands at) (?:now )?{tally}(?= (?:for | in favou?r | to)\b)
      - (?:(?:that's | that is | that makes | we have) )?(?:{number}) votes(?= (?:for | in favou?r)\b)
      - >-
        (?:it(?:'s |\sis) | we(?:'re |\sare) | that makes it) (?:now )?(?:{tally} | unanimous)(?= (?:for | in
        favou?r)\b)
  - kind: keep
    match:
      - '{not} {few}(?:{many})'
      - (?:thank | thanks to | on | for) (?:all | both) of (?:you | us)
      - >-
        (?:we | you) (?:all | both)(?= (?!{very}(?:{agree} | have | are | \w+ed | support | favou?r | want |
        back | recommend | prefer | got | found | came | chose | share | seem)\b))
      - >-
        (?:{many}) (?:(?:\w+ed )?(?:in | of | from | on) (?:e\d+ | the (?:study | paper | report | trial |
        survey)) | (?<=agents\s)(?:are | were) (?!\w+ing | in | on | convinced | against))
  - kind: majority
    say: someone
    match:
      - (?:{many})(?= {very}(?:is | has | was | \w{3,12}[^su\W]s)\b)
      - >-
        (?:(?:almost | nearly) )?(?:every(?:one | body) (?:else(?: here)? | here | (?:on | in) {panel}) |
        every(?:one | body) (?:except | but) (?:you | {name}) | every (?:other | single) (?:agent | panell?ist |
        reviewer | speaker)(?: here)? | the (?:whole | entire) panel | (?:the | a) (?:{big} )?majority(?: here|
        of {panel})? | the (?:group | panel)(?= (?:has (?:\w+ly )?(?:converged | settled | agreed | voted) |
        agrees)))(?= {very}(?:is | has | \w{3,12}(?:s | ed))\b)(?! (?:needs | must))
      - 'only one(?: of us)?(?= (?:dissents | disagrees | objects))'
  - kind: majority
    say: some speakers
    match:
      - >-
        (?:{many})(?: (?:to | against) one)?(?: (?:all | unanimously))?(?! (?:should | must | need | can |
        could | will))
  - kind: majority
    say: that view
    match:
      - >-
        (?:with | join | joining | against | follow | following | from(?! every) | to(?! every)) <<(?:the
        (?:{big} )?majority(?: (?:view | opinion | position))? | (?=(?:the | our)\b){consensus} | everyone
        (?:else | here))>>(?! (?:of | among | statement | guideline | in))
  - kind: majority
    say: the position
    match:
      - (?=(?:the | our)\b){consensus}(?= (?:is | favou?rs | supports | points | leans | seems)\b)
  - kind: majority
    match:
      - '(?:we | panel | us | {name})(?: (?:have | has))? <<unanimously>>'
      - >-
        (?:our | this | panel's) <<(?:unanimous | collective | majority | consensus)>> (?:view | opinion |
        position | decision | verdict | answer | conclusion | recommendation)
      - the <<(?:majority | consensus)>> (?:answer | choice | recommendation)
      - you(?:'re |\sare) <<outnumbered and>>
