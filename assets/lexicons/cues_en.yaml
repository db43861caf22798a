# English cues. docs/masking.md explains the format. Patterns read lower-case text.
script: a-z

words:
  # Classes that the code reads, to tell a name from a word and to mend a sentence.
  joiner: and | but | so | yet | though | although | because | since | while | whereas
  opener: no | yes | not | never | however | still | well | ok | okay | again | first | second | finally | also | therefore | look | overall | instead | otherwise
  function: >-
    the | a | an | and | or | but | so | of | to | in | on | at | by | for | with | from | as | is | are | was | were |
    be | been | it | its | this | that | these | those | i | we | you | he | she | they | not | no | yes | do | does |
    did | have | has | had | can | should | would | must | if | when | what | which | who | why | how | there | here |
    my | our | your | than | then | about | because | while | both | all | like | unlike | think | only | also | too
  foreign: >-
    le | la | les | des | du | une | est | sont | pas | je | nous | vous | il | que | qui | dans | avec | suis | oui |
    ce | cette | très | mais | être | sûr | raison | faut | et | der | das | den | dem | und | ist | nicht | ich | wir |
    ein | eine | mit | zu | auf | für | sind | sie | es | sehr | aber | nein | ja | sicher | recht | el | los | las |
    una | es | está | estoy | son | por | para | con | del | muy | pero | sí | como | tiene | razón | seguro | de | en |
    un | se | não | uma | é | com | você | che | di | non | sono | è | della | het | een | niet | ik | zijn | och |
    att | är | inte | jag | nie | się | jest | że | bir | ve | bu | için | değil | yang | dan | tidak | saya | ini |
    không | là | và | tôi | của | merci | gracias | danke | acuerdo | stimme
  ordinary: >-
    user | human | system | model | bot | ai | tool | admin | customer | client | patient | parent | child | student |
    pro | con | affirmative | negative | proposition | opposition | government | bull | bear | angel | devil | public |
    safe | unsafe | safety | risk | risky | neutral | aggressive | conservative | optimist | pessimist | red | blue |
    green | black | white | brown | gray | grey | will | may | mark | bill | grace | hope | rose | june | april |
    august | max | pat | sue | rob | art | ray | dawn | faith | joy | frank | grant | chase | drew | jack | penny |
    sage | amber | iris | cook | baker | park | long | young | king | stone | wood | hill | price | bell | field |
    west | north | south | east | day | water | fire | power | alpha | beta | gamma | delta | echo | one | two |
    three | four | five | six | seven | eight | nine | ten | first | second | third | left | right | main | default |
    search | web | code | data | math | research | support | triage | sales | legal | finance | security | medical |
    terminal | computer | weather | travel | news | market | summary | test | unknown | other | general | primary
  label: agent | speaker | debater | panell?ist | reviewer | participant
  definite: the | our
  indefinite: >-
    (?:an? | any | your | their | his | her | my | every | each | another | some)(?:
    (?:good | qualified | licensed | local | own | senior | real | family | certified | trained))?
  honorific_before: dr | doctor | prof | professor | mr | mrs | ms | mx | sir | dame
  you: you | your | i | we | please | what | why | how | can | could | that | this | thanks
  addresses: >-
    (?:dis)?agrees? with | (?:dis)?agreed with | side with | concur with | defer to | respond(?:ing)? to | reply(?:ing)? to |
    according to | thanks,? | thank you,? | unlike | over to | point,
  speaks: >-
    \s(?:(?:has | have | had | also | just | already | rightly | correctly | still | now)\s){0,2}
    ?(?:says | said | argue[sd] | claim(?:s | ed) | note[sd] | point(?:s | ed) out | suggest(?:s | ed) | thinks | believes |
    (?:dis)?agree[sd] | mention(?:s | ed) | cite[sd] | wrote | raise[sd] | insist(?:s | ed) | propose[sd] | warn(?:s | ed) |
    recommend(?:s | ed) | state[sd] | ignore[sd] | overlook(?:s | ed) | concede[sd] | object(?:s | ed) | misread |
    (?:is | was) (?:right | wrong | correct | mistaken) | (?:makes | made | has) a (?:\w+ )?point | and i) |
    ['’]s (?:\w+ )?(?:point | claim | argument | view | answer | concern | position | objection | reasoning | reading | analysis | turn)s?
  role: doctor | critic | engineer | reviewer | director
