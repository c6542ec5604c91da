- topic: compare
  weight: 4
  pick:
    k: [tower/bridge/tall/taller/shorter/feet, oak/birch/tall/taller/shorter/feet, red rope/blue rope/long/longer/shorter/inches, pencil/crayon/long/longer/shorter/centimeters, lake/pond/deep/deeper/shallower/feet, river/canal/wide/wider/narrower/meters, hill/dune/high/higher/lower/meters, python/cobra/long/longer/shorter/inches, flagpole/lamppost/tall/taller/shorter/feet, ship/ferry/long/longer/shorter/meters, church/library/old/older/newer/years, movie/concert/long/longer/shorter/minutes, table/desk/wide/wider/narrower/inches, tortoise/parrot/old/older/younger/years]
  state: |
    b = 8..90
    gap = 2..45
    a = b + gap
  story: |
    1 The {k} is {a} {k.6} {k.3}. The {k.2} is {b} {k.6} {k.3}.
    1 A {k.2} is {b} {k.6} {k.3}, and a {k} is {a} {k.6} {k.3}.
    1 The {k} is {a} {k.6} {k.3}. [It is|That is|The {k} is] {gap} {k.6} {k.4} than the {k.2}.
    1 The {k.2} is {b} {k.6} {k.3}. [It is|The {k.2} is] {gap} {k.6} {k.5} than the {k}.
    1 A {k} is {gap} {k.6} {k.4} than a {k.2}. [The {k} is {a}|The {k.2} is {b}] {k.6} {k.3}.
    1 A {k.2} is {gap} {k.6} {k.5} than a {k}. [The {k} is {a}|The {k.2} is {b}] {k.6} {k.3}.
    1 The {k} is {gap} {k.6} {k.4} than the {k.2}, which is {b} {k.6} {k.3}.
    1 The {k.2} is {gap} {k.6} {k.5} than the {k}, which is {a} {k.6} {k.3}.
  ask: |
    a: How {k.3} is the {k}?
    b: How {k.3} is the {k.2}?
    gap: How [much|many {k.6}] {k.4} is the {k} [than the {k.2}|]?
    gap: How [much|many {k.6}] {k.5} is the {k.2} than the {k}?

- topic: compare
  weight: 3
  state: |
    b = 4..40
    gap = 2..30
    a = b + gap
    gap2 = 2..b
    c = b - gap2
    both = a + b
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} is {a} [years old|].
    1 {B} is {b} years old.
    1 {A} is {a} years old and {B} is {b}.
    2 {A} is {gap} years older than {B}.
    2 {B} is {gap} years younger than {A}.
    2 {B} was born {gap} years after {A}.
    2 {A} was {gap} when {B} was born.
    2 -
    3 {C} is {gap2} years younger than {B}.
    3 {B} is {gap2} years older than {C}.
    3 {C} is {c} years old.
    3 -
    3 -
  ask: |
    a: [How old is {A}|What is {A}'s age]?
    b: [How old is {B}|What is {B}'s age]?
    c: How old is {C}?
    gap: How [much|many years] older is {A} than {B}?
    gap2: How many years younger is {C} than {B}?
    both: What is the sum of the ages of {A} and {B}?

- topic: compare
  state: |
    past = 2..30
    ago = 2..15
    now = past + ago
    ahead = 2..20
    then = now + ahead
  story: |
    1 {A} is {now} years old [now|today|].
    1 {ago} years ago, {A} was {past} [years old|].
    1 In {ahead} years, {A} will be {then}.
  ask: |
    now: How old is {A} now?
    past: How old was {A} {ago} years ago?
    then: How old will {A} be [in {ahead} years|{ahead} years from now]?
    ahead: In how many years will {A} be {then}?
    ago: How many years ago was {A} {past}?

- topic: compare
  pick:
    x, y: [school, museum, bridge, lighthouse, theater, town hall, stadium]
  state: |
    early = 1820..1970
    gap = 3..55
    late = early + gap
  story: |
    1 The {x} [was built|opened] in {early}. The {y} [was built|opened] in {late}.
    1 The {y} was built in {late}, {gap} years after the {x}.
    1 The {x} was built in {early}. The {y} was built {gap} years later.
    1 The {x} was built {gap} years before the {y}. [The {x} dates from {early}|The {y} dates from {late}].
  ask: |
    early: [In what year|When] was the {x} built?
    late: [In what year|When] was the {y} built?
    gap: How many years [older is the {x} than the {y}|after the {x} was the {y} built|earlier was the {x} built]?

- topic: compare
  weight: 2
  pick:
    x, y, z: [dog, goat, sheep, suitcase, crate, pumpkin, box of books, sack of rice, barrel]
    u: [pounds, kilograms]
  state: |
    b = 5..70
    gap = 2..40
    a = b + gap
    both = a + b
    c = 5..80
  shuffle: [[1, 2]]
  story: |
    1 A {x} weighs {a} {u} and a {y} weighs {b} {u}.
    1 A {y} weighs {b} {u}. A {x} [is {gap} {u} heavier|weighs {gap} {u} more].
    1 A {x} weighs {a} {u}. A {y} [is {gap} {u} lighter|weighs {gap} {u} less].
    1 At {a} {u}, a {x} is {gap} {u} heavier than a {y}.
    1 A {y} weighs {b} {u}, which is {gap} {u} less than a {x}.
    1 A {x} and a {y} together weigh {both} {u}. The {y} alone weighs {b} {u}.
    2 A {z} weighs {c} {u}.
    2 -
    2 -
  ask: |
    a: [How much does the {x} weigh|How heavy is the {x}]?
    b: [How much does the {y} weigh|What is the weight of the {y}]?
    gap: How much [heavier is the {x} than the {y}|lighter is the {y} than the {x}|more does the {x} weigh than the {y}]?
    both: What is the [combined|total] weight of the {x} and the {y}?

- topic: compare
  weight: 3
  pick:
    x, y, z: [hat, scarf, book, puzzle, ball, mug, kite, notebook, sandwich, T-shirt, poster, candle]
  state: |
    b = 0.75..15.95
    gap = 0.25..9.75
    a ~ b + gap
    both ~ a + b
    c = 1.25..19.75
  shuffle: [[1, 2]]
  story: |
    1 A {x} costs ${a} and a {y} costs ${b}.
    1 {A} paid ${b} for a {y} and ${a} for a {x}.
    1 A {y} costs ${b}. A {x} [costs ${gap} more|is ${gap} more expensive].
    1 A {x} sells for ${a}. A {y} [is ${gap} cheaper|costs ${gap} less].
    1 A {x} costs ${a}, which is ${gap} more than a {y}.
    1 A {y} is ${gap} cheaper than a {x}. The {y} costs ${b}.
    2 The price of a {z} is ${c}.
    2 -
    2 -
  ask: |
    a: [How much does the {x} cost|What is the price of the {x}]?
    b: [How much is the {y}|What does the {y} cost]?
    gap: How much [more does the {x} cost than the {y}|cheaper is the {y} than the {x}|less does the {y} cost than the {x}]?
    both: How much do a {x} and a {y} cost together?

- topic: compare
  weight: 3
  pick:
    x, y, z: [cricket, toad, rabbit, squirrel, kangaroo rat, flea, cat]
    u: [inches, centimeters]
  state: |
    b = 8..70
    gap = 2..35
    a = b + gap
    g2 = 2..30
    c = a + g2
    far = c - b
    both = a + b
  story: |
    1 A {x}, a {y} and a {z} [tried to see who could leap the farthest|took turns jumping over a puddle].
    1 -
    2 The {x} jumped {a} {u} and the {y} jumped {b} {u}.
    2 The {y} jumped {b} {u}. The {x} [went {gap} {u} farther|beat that by {gap} {u}].
    2 The {x} jumped {a} {u}, {gap} {u} farther than the {y}.
    2 The {y}'s jump was {gap} {u} shorter than the {x}'s. [The {x} jumped {a}|The {y} jumped {b}] {u}.
    3 The {z} jumped {g2} {u} farther than the {x}.
    3 The {x} jumped {g2} {u} less than the {z}.
    3 The {z} jumped {c} {u}.
  ask: |
    a: How far did the {x} jump?
    b: How far did the {y} jump?
    c: How far did the {z} jump?
    gap: How much farther did the {x} jump than the {y}?
    far: How much farther did the {z} jump than the {y}?
    both: How far did the {x} and the {y} jump in total?

- topic: compare
  weight: 2
  pick:
    x, y: [Hawks, Tigers, Comets, Rockets, Bears, Sharks, Eagles]
  state: |
    b = 10..90
    gap = 2..30
    a = b + gap
    both = a + b
    fans = 100..900
  story: |
    1 The {x} played the {y} [last night|on Saturday|in front of {fans} fans].
    2 The {x} scored {a} points and the {y} scored {b}.
    2 The {x} won, {a} to {b}.
    2 The {x} scored {a} points and won by {gap}.
    2 The {y} scored {b} points and lost by {gap}.
    2 The {x} beat the {y} by {gap} points. [The {y} had {b}|The {x} had {a}].
    2 The teams scored {both} points in all, and {b} of them were scored by the {y}.
  ask: |
    a: How many points did the {x} score?
    b: How many points did the {y} score?
    gap: By how many points did the [{x} win|{y} lose]?
    gap: How many more points did the {y} need to tie?
    both: How many points were scored in the game?

- topic: compare
  pick:
    race: [race, lap, obstacle course, swim, maze]
  state: |
    fast = 10.5..59.5
    gap = 0.2..9.8
    slow ~ fast + gap
    both ~ fast + slow
  story: |
    1 {A} finished the {race} in {fast} seconds. {B} took {slow} seconds.
    1 {A} finished the {race} in {fast} seconds, {gap} seconds [faster than|ahead of|sooner than] {B}.
    1 {B} took {slow} seconds to finish the {race}. {A} was {gap} seconds [faster|quicker].
    1 {A}'s time for the {race} was {fast} seconds. {B} [was {gap} seconds slower|took {gap} seconds longer].
  ask: |
    fast: [What was {A}'s time|How long did {A} take]?
    slow: [What was {B}'s time|How many seconds did {B} take]?
    gap: How [much|many seconds] [faster was {A} than {B}|longer did {B} take than {A}]?
    both: What is the sum of their times?

- topic: compare
  weight: 3
  pick:
    x, y, z: [boys, girls, teachers, parents, coaches]
    where: [on the playground, at the assembly, on the trip, at the school play, at field day, in the auditorium]
  state: |
    b = 10..400
    gap = 3..150
    a = b + gap
    both = a + b
    c = 5..60
  shuffle: [[1, 2]]
  story: |
    1 There are [{a} {x}|{b} {y}|{a} {x} and {c} {z}|{c} {z} and {b} {y}] {where}.
    2 There are {gap} more {x} than {y} [{where}|].
    2 There are {gap} fewer {y} than {x} [{where}|].
    2 The {x} outnumber the {y} by {gap}.
    2 The number of {y} is {gap} less than the number of {x}.
  ask: |
    a: How many {x} are [there|{where}]?
    b: How many {y} are [there|{where}]?
    both: How many {x} and {y} are there [in all|altogether]?

- topic: compare
  weight: 3
  pick:
    x, y, z: [regular sodas, diet sodas, juice boxes, bottles of water, cartons of milk, cans of soup, jars of jam, boxes of cereal]
    shop: [A grocery store, A corner shop, The snack bar, A supermarket]
  state: |
    a = 20..190
    b = 5..a
    c = 5..150
    gap = a - b
    ab = a + b
    bc = b + c
    total = ab + c
    over = ab - c
    cb = c - b
  story: |
    1 {shop} [has|stocks|sold|ordered] {a} {x}, {b} {y} and {c} {z}.
    1 {shop} has {b} {y} and {c} {z}. It also has {a} {x}.
    1 {shop} listed {c} {z}, {a} {x}, and {b} {y} in its inventory.
  ask: |
    gap: How many more {x} than {y} is that?
    gap: How many fewer {y} than {x} are there?
    cb: How many more {z} than {y} are there?
    ab: How many {x} and {y} are there [in all|together|]?
    bc: What is the total number of {y} and {z}?
    total: How many items are there altogether?
    over: How many more {x} and {y} together are there than {z}?

- topic: compare
  weight: 2
  pick:
    x, y, z: [pizza, tacos, soccer, swimming, dogs, cats, summer, winter]
  state: |
    b = 5..90
    gap = 2..40
    a = b + gap
    c = 3..80
    ab = a + b
    total = ab + c
  story: |
    1 [A class took a survey to choose a topic for a poster.|Students voted on a theme for the class newspaper.]
    2 {x} got {a} votes and {y} got {b}.
    2 {b} students [chose|voted for] {y}. {gap} more students chose {x} than {y}.
    2 {a} students picked {x}, {gap} more than picked {y}.
    2 {y} received {gap} fewer votes than {x}, which received {a}.
    3 The other {c} votes went to {z}.
    3 The rest of the {total} votes went to {z}.
  ask: |
    a: How many students voted for {x}?
    b: How many votes did {y} get?
    c: How many students chose {z}?
    gap: How many more votes did {x} get than {y}?
    ab: How many students did not choose {z}?
    total: How many students voted?

- topic: compare
  weight: 2
  pick:
    p, q: [library, school, park, pool, store, post office, beach]
    u: [miles, kilometers]
  state: |
    b = 0.2..6.9
    gap = 0.1..4.9
    a ~ b + gap
    both ~ a + b
  story: |
    1 {A} lives {a} {u} from the {p} and {b} {u} from the {q}.
    1 The {q} is {b} {u} from {A}'s house. The {p} is {gap} {u} farther away.
    1 It is {a} {u} from {A}'s home to the {p}. The {q} is {gap} {u} closer.
    1 {A}'s trip to the {p} is {a} {u}, which is {gap} {u} longer than {A.his} trip to the {q}.
  ask: |
    a: How far is the {p} from {A}'s home?
    b: How far does {A} live from the {q}?
    gap: How much [farther from home is the {p} than the {q}|closer does {A} live to the {q} than to the {p}]?

- topic: compare
  pick:
    x, y: [Denver, Austin, Boston, Tampa, Seattle, Omaha, Reno]
  state: |
    b = 15..80
    gap = 2..30
    a = b + gap
  story: |
    1 It is {a} degrees in {x} and {b} degrees in {y}.
    1 The temperature in {y} is {b} degrees. {x} is {gap} degrees [warmer|hotter].
    1 {x} had a high of {a} degrees. {y} was {gap} degrees [cooler|colder].
    1 At {b} degrees, {y} is {gap} degrees colder than {x}.
    1 It is {a} degrees in {x}, {gap} degrees warmer than in {y}.
  ask: |
    a: What is the temperature in {x}?
    b: What is the temperature in {y}?
    gap: How [much|many degrees] [warmer is {x} than {y}|colder is {y} than {x}]?
    gap: What is the difference in temperature?

- topic: compare
  weight: 3
  pick:
    x, y: [books, toy cars, trophies, board games, photos, jars, action figures, plants]
  state: |
    x0 = 2..20
    add = 2..15
    x1 = x0 + add
    y0 = 2..40
    gap = y0 - x1
    total = x1 + y0
  story: |
    1 {A} had [{x0} {x} and {y0} {y}|{y0} {y} and {x0} {x}] on a shelf.
    1 A shelf in {A}'s room held {y0} {y}. Next to them stood {x0} {x}.
    2 [Later|Then|On Sunday] {A.he} [added|put up|squeezed in] {add} more {x}.
    2 {A.he} bought {add} {x} and put them on the shelf too.
  ask: |
    gap: How many more {y} than {x} are on the shelf [now|]?
    gap: How many fewer {x} than {y} does the shelf hold now?
    x1: How many {x} are on the shelf [now|in all]?
    total: How many {x} and {y} are on the shelf now?

- topic: compare
  weight: 3
  pick:
    x, y: [sweet cookies, salty crackers, grapes, cherries, pretzels, jelly beans, peanuts, gumdrops]
  state: |
    x0 = 10..60
    y0 = 10..60
    xe = 2..x0
    ye = 2..y0
    xl = x0 - xe
    yl = y0 - ye
    ate = xe + ye
    gap = xe - ye
    lgap = yl - xl
    start = x0 - y0
  story: |
    1 {A} [had|packed|was given] [{x0} {x} and {y0} {y}|{y0} {y} and {x0} {x}].
    2 {A.he} ate [{xe} {x} and {ye} {y}|{ye} {y} and {xe} {x}].
    2 {A.he} ate {xe} of the {x}. Later {A.he} ate {ye} of the {y}.
  ask: |
    gap: How many more {x} than {y} did {A} eat?
    gap: How many fewer {y} than {x} did {A} eat?
    lgap: How many more {y} than {x} does {A} have left?
    start: How many more {x} than {y} did {A} have at first?
    ate: How many {x} and {y} did {A} eat?
    xl: How many {x} are left?
    yl: How many {y} does {A} still have?

- topic: compare
  weight: 2
  pick:
    k: [A factory/made/make/toys, A farm/produced/produce/eggs, A theater/sold/sell/tickets, A museum/had/have/visitors, A website/got/get/hits, A printer/printed/print/posters, An airline/carried/carry/passengers, A post office/handled/handle/letters]
    t, u: [in March, in April, in June, in July, in October, in December]
  state: |
    b = 500..40000
    gap = 100..9000
    a = b + gap
    both = a + b
  story: |
    1 {k} {k.2} {a} {k.4} {t} and {b} {u}.
    1 {k} {k.2} {b} {k.4} {u}. {t} it {k.2} [{a}|{gap} more than that].
    1 {k} {k.2} {a} {k.4} {t}. [That was {gap} more than {u}|{u} it {k.2} {gap} fewer].
    1 {k} {k.2} {b} {k.4} {u}, which was {gap} fewer than {t}.
    1 {t} and {u}, {k.4} totaled {both}. The number {u} was {b}.
  ask: |
    a: How many {k.4} were there {t}?
    b: What was the number of {k.4} {u}?
    gap: How many more {k.4} were there {t} than {u}?
    both: How many {k.4} were there in the two months [together|combined|]?

- topic: compare
  pick:
    t, u: [math, spelling, science, history]
  state: |
    b = 45..80
    gap = 2..20
    a = b + gap
    both = a + b
    pal = 50..99
  story: |
    1 {A} scored {a} on a {t} test and {b} on a {u} test.
    1 {A} got {b} marks in {u}. {A.his} {t} score was {gap} marks higher.
    1 {A} got {a} points in {t}, and {gap} points [lower|less] in {u}.
    1 {A}'s {t} score of {a} was {gap} points above {A.his} {u} score.
    2 {B} scored {pal} in {t}.
    2 -
  ask: |
    a: What did {A} score in {t}?
    b: What was {A}'s {u} score?
    gap: How much [higher|better] did {A} score in {t} than in {u}?
    both: What was {A}'s total for the two tests?

- topic: compare
  weight: 2
  pick:
    x: "@things"
  state: |
    b = 5..60
    gap = 5..40
    a = b + gap
    lost = 2..gap
    a1 = a - lost
    gap1 = gap - lost
  story: |
    1 {A} had {gap} more {x} than {B}. [{B} had {b}.|{A} had {a}.]
    1 {B} had {b} {x}, {gap} fewer than {A}.
    1 {A} had {a} {x} and {B} had {b}.
    2 Then {A} [lost|sold|used] {lost} [of {A.his} {x}|{x}].
  ask: |
    a1: How many {x} does {A} have now?
    gap1: How many more {x} than {B} does {A} have now?
    a: How many {x} did {A} have at first?
    b: How many {x} does {B} have?
    gap: How many more {x} than {B} did {A} have at first?

- topic: compare
  pick:
    x: "@things"
    kin: [brother, sister, cousin, friend]
  state: |
    b = 2..50
    gap = 2..30
    a = b + gap
    both = a + b
  story: |
    1 I have {b} {x}. My {kin} has [{a}|{gap} more than I do].
    1 My {kin} has {a} {x}. I have {gap} fewer.
    1 I have {gap} fewer {x} than my {kin}. I have {b}.
    1 My {kin} has {a} {x}, and that is {gap} more than I have.
    1 If I get {gap} more {x}, I will have as many as my {kin}, who has {a}.
  ask: |
    a: How many {x} does my {kin} have?
    b: How many {x} do I have [now|]?
    gap: How many more {x} do I need to have [as many as|the same number as] my {kin}?
    both: How many {x} do we have [together|in all]?

- topic: compare
  weight: 2
  pick:
    k: [children/chairs, dogs/bones, birds/nests, cups/saucers, letters/stamps, jars/lids, players/helmets, guests/party hats, flowers/vases, horses/saddles]
  state: |
    b = 3..50
    gap = 2..25
    a = b + gap
    other = 2..20
  story: |
    1 There are [{a} {k} and {b} {k.2}|{b} {k.2} and {a} {k}|{a} {k} but only {b} {k.2}].
    1 {A} counts {b} {k.2}, {other} boxes and {a} {k}.
    1 There are {a} {k}. Each needs one of the {k.2}, but {gap} of them have to go without.
  ask: |
    gap: How many more {k} than {k.2} are there?
    gap: How many more {k.2} are needed so that each of the {k} has one?
    gap: How many of the {k} will not get one of the {k.2}?
    b: How many {k.2} are there?

- topic: compare
  state: |
    b = 95..160
    gap = 2..25
    a = b + gap
    g2 = 2..20
    c = a - g2
  shuffle: [[1, 2, 3]]
  story: |
    1 [{B} is {b}|{A} is {a}|{C} is {c}] [cm|centimeters] tall.
    2 [{A} is {gap} cm taller than {B}|{B} is {gap} cm shorter than {A}].
    3 [{C} is {g2} cm shorter than {A}|{A} is {g2} cm taller than {C}].
  ask: |
    a: How tall is {A}?
    b: [How tall is {B}|What is {B}'s height]?
    c: [How tall is {C}?|Find {C}'s height.]

- topic: compare
  weight: 2
  pick:
    x: [bottle caps, stamps, comic books, coins, postcards, baseball cards]
  state: |
    out = 3..50
    gap = 2..30
    found = out + gap
    start = 20..90
    end = start + gap
  story: |
    1 {A} collects {x}. [{A.he} had {start} of them.|]
    2 [At a flea market|Last weekend] {A.he} [found|bought] {found} {x} and [threw away|sold] {out} old ones.
    2 {A.he} got rid of {out} old {x} and then bought {found} new ones.
    2 {A.he} bought {found} {x} and got rid of some old ones.
    3 [Now {A.he} has|The collection now holds] {end} {x}.
    3 -
  ask: |
    gap: How many more {x} did {A} get than {A.he} got rid of?
    gap: By how many {x} did the collection grow?
    start: How many {x} did {A} have at first?
    end: How many {x} does {A} have now?
    out: How many {x} did {A} get rid of?

- topic: compare
  weight: 2
  pick:
    act: [went rowing, went hiking, went swimming, played tennis, rode horses]
    who: [campers, scouts, students, guests]
  state: |
    a = 10..70
    b = 5..60
    c = 3..50
    gap = a - b
    ec = b - c
    ab = a + b
    total = ab + c
    other = 5..50
  story: |
    1 {a} {who} {act} in the morning [while {other} stayed indoors|].
    1 In the morning, {a} {who} {act}.
    2 {b} {who} {act} in the afternoon, and {c} in the evening.
    2 In the afternoon {b} {act}. In the evening {c} did.
    2 Some {act} in the afternoon and {c} in the evening, making {total} for the day.
  ask: |
    gap: How many more {who} {act} in the morning than in the afternoon?
    ec: How many fewer {who} {act} in the evening than in the afternoon?
    total: How many {who} {act} [in all|that day]?
    ab: How many {who} {act} in the morning and afternoon?
    b: How many {who} {act} in the afternoon?
