# Model-written sentences that never change a problem's answer. {E} is a person who is not in the story, and {things}
# is a noun that the story does not use. A group is skipped when a word of the story starts with one of `unless`.
numbered:
  - n: 6..15
    unless: old|young|age|year|born|birthday
    lines: |
      {E} is {n} years old.
      [A neighbor|A friend|A cousin], {E}, [is|just turned] {n} years old.
      The [dog|cat] next door is {n} years old.
  - n: 20..140
    unless: old|young|age|year|buil|tree|bridge
    lines: |
      The [town hall|oak tree by the gate|stone bridge|clock tower] is {n} years old.
      The town's [post office|fire station] was built {n} years ago.
  - n: 2..60
    unless: item|thing|object|toy|suppl|piece|gift|present|prize|cloth
    lines: |
      {E} [has|owns|keeps|collected|found] {n} {things}.
      {E} [bought|lost|gave away|sold|ordered] {n} {things} [last week|yesterday|last month|].
      [A neighbor|A friend|A cousin], {E}, has {n} {things} [at home|in a drawer|].
      Meanwhile, {E} [counts|sorts|packs] {n} {things}.
      {E} would like to have {n} {things}.
      There are {n} {things} in {E}'s [closet|attic|desk].
  - n: 2..45
    unless: dollar|cent|money|cost|price|pay|paid|spen|earn|sav|buy|bought|sell|sold|coin|change
    lines: |
      A [haircut|parking permit|car wash|bus pass] [in town|] costs ${n}.
      {E} [spent|paid] ${n} [at the barber's|for a taxi ride|for parking].
      {E} has ${n} in a piggy bank.
  - n: 0.55..6.95
    unless: dollar|cent|money|cost|price|pay|paid|spen|earn|sav|buy|bought|sell|sold|coin|change
    lines: |
      A [newspaper|subway ride|cup of cocoa] costs ${n}.
      {E} found ${n} under the sofa.
  - n: 5..55
    unless: minute|hour|second|time|long|day|week|speed|fast
    lines: |
      {E} [waited|napped|jogged|practiced piano] for {n} minutes.
      The [evening news|radio show|rain shower] lasted {n} minutes.
      The nearest post office is {n} minutes away.
  - n: 6..11
    unless: minute|hour|time|long|clock|morning|evening|night|noon
    lines: |
      It [is|was] {n} o'clock [in the morning|].
      {E} [wakes up|goes to bed] at {n} o'clock.
  - n: 12..88
    unless: degree|temperature|warm|cold|hot|angle
    lines: |
      It [is|was] {n} degrees outside.
      The thermometer [shows|showed] {n} degrees.
  - n: 2..30
    unless: mile|kilomet|km|meter|far|distance|block|walk|feet|yard|travel|drive|drove|trip
    lines: |
      The nearest [airport|hospital|town] is {n} [miles|kilometers] away.
      {E} lives {n} [miles|blocks|kilometers] from the [coast|station|river].
  - n: 3..95
    unless: number|bus|room|house|floor|route|channel
    lines: |
      {E} lives [at house number|in apartment|on Route] {n}.
      {E}'s [lucky|favorite|jersey] number is {n}.
      The number {n} bus [stops nearby|goes past the door].
  - n: 4..40
    unless: window|floor|step|stair|stor|build|house|room
    lines: |
      The building [across the street|next door] has {n} [windows|floors|rooms].
      There are {n} steps up to the [town hall|clock tower].
  - n: 30..480
    unless: page|book|read|word|stor|novel|chapter
    lines: |
      {E} is reading a [book|novel] with {n} pages.
      The town's guidebook has {n} pages.
  - n: 8..70
    unless: weigh|pound|kilo|kg|gram|ounce|heav|light|dog|mass
    lines: |
      {E}'s [dog|suitcase] weighs {n} pounds.
      The dog next door weighs {n} pounds.
  - n: 10..90
    unless: feet|foot|meter|inch|yard|tall|high|height|long|length
    lines: |
      The [flagpole|water tower|pine tree] down the road is {n} feet tall.
fillers: |
  It [is|was] a [sunny|rainy|windy|cold|warm|busy|quiet] day.
  The weather [is|was] [lovely|mild|gloomy|perfect].
  [Read carefully.|Think it through.|Take your time.]
  [Please help with this.|This is from my homework.|I need help with this problem.]
  Everything [is going|went] [well|smoothly|as planned].
  [Spring|Summer|Autumn|Winter] [is on its way|has just begun].
  The town [is|was] [quiet|busy|full of life].
  The sky [is|was] [clear|cloudy|bright blue].
  Music [is|was] playing [nearby|in the background].
  Nobody [is|was] in a hurry.
