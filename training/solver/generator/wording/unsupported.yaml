# The answer is a name.
- topic: unsupported
  pick:
    t: "@things"
  state: |
    a = 5..90
    b = 5..90
    c = 5..90
  story: |
    1 {A} [has|collected|bought] {a} {t}.
    2 {B} has {b} {t}.
    3 {C} has {c}.
    3 -
  ask: |
    none: Who has [more|fewer|the most|the fewest] {t}?
    none: Which of them has [more|fewer]?

- topic: unsupported
  state: |
    a = 11.0..19.9
    b = 11.0..19.9
  story: |
    1 {A} [ran|swam|finished] [the race|a lap] in {a} seconds.
    2 {B} took {b} seconds.
  ask: |
    none: Who [won|was faster|was slower|finished first]?

- topic: unsupported
  pick:
    t: "@things"
    s, u: "@shops"
  state: |
    n = 2..12
    m = 3..20
    a = 2..30
    b = 2..40
  story: |
    1 The {s} sells {n} {t} for ${a}.
    2 The {u} sells {m} {t} for ${b}.
  ask: |
    none: Which is the better [buy|deal]?
    none: Where should {A} shop to pay less for each {t.2}?

- topic: unsupported
  pick:
    f: "@foods"
    d, e: "@days"
  state: |
    a = 20..300
    b = 20..300
  story: |
    1 A [cafe|stall|canteen] sold {a} {f} on {d} and {b} on {e}.
  ask: |
    none: On which day did it sell [more|fewer] {f}?
    none: Which day was [busier|slower]?

- topic: unsupported
  pick:
    t: "@things"
    c, k, j: "@colors"
  state: |
    a = 3..40
    b = 3..40
    n = 3..40
  story: |
    1 {A} has {a} {c} {t}, {b} {k} {t} and {n} {j} {t}.
  ask: |
    none: [Which|What] color does {A.he} have the [most|least] of?

- topic: unsupported
  pick:
    dish: [pizza, pie, cake, melon]
  state: |
    a = 1/2, 2/3, 3/4, 2/5
    b = 1/3, 3/8, 5/6, 3/5
  story: |
    1 {A} ate {a} of a {dish}.
    2 {B} ate {b} of a {dish} of the same size.
  ask: |
    none: Who ate [more|less]?
    none: Who has more {dish} left?

- topic: unsupported
  pick:
    t: "@things"
    box: "@containers"
  state: |
    a = 3..12
    b = 4..30
  story: |
    1 {A} has {a} {box} with {b} {t} in each.
  ask: |
    none: [Which|What] operation would you use to find the total?
    none: Draw [a picture|an array|a bar model] to show the {t}.
    none: Explain why the order of the factors does not matter.

# The answer is yes or no.
- topic: unsupported
  pick:
    t: "@things"
  state: |
    a = 10..80
    n = 2..9
    b = 2..15
  story: |
    1 {A} has ${a}.
    2 {A.he} wants {n} {t} that cost ${b} each.
  ask: |
    none: Does {A.he} have enough money?
    none: Can {A.he} [afford them|buy them all]?

- topic: unsupported
  pick:
    f: "@foods"
    p: "@people"
  state: |
    a = 12..99
    b = 3..9
  story: |
    1 {A} [has|made|brought] {a} {f} for {b} {p}.
  ask: |
    none: Can {A.he} share them equally with none left over?
    none: Is it possible to give everyone the same number?

- topic: unsupported
  pick:
    p: "@people"
    v: "@vehicles"
  state: |
    a = 20..150
    n = 2..9
    b = 4..20
  story: |
    1 {a} {p} are going on a trip.
    2 There are {n} {v}, and each seats {b}.
  ask: |
    none: Will everyone get a seat?
    none: Are there enough {v}?

- topic: unsupported
  state: |
    a = 12..90
    b = 3..40
    c = 20..130
  story: |
    1 {A} [says|thinks|wrote] that {a} [plus|minus|times] {b} is {c}.
  ask: |
    none: Is {A.he} [right|correct]?
    none: Do you agree? Explain.
    none: What mistake did {A.he} make?

- topic: unsupported
  state: |
    a = 11..999
    b = 2..12
  story: |
    1 -
  ask: |
    none: Is {a} [even or odd|an even number|an odd number|a perfect square]?
    none: Is {a} [divisible by|a multiple of] {b}?
    none: True or false: {b} is a factor of {a}.

- topic: unsupported
  pick:
    item: [sofa, desk, piano, bookcase, rug]
  state: |
    a = 30..90
    b = 30..90
  story: |
    1 {A}'s {item} is {a} inches wide.
    2 The space by the wall is {b} inches wide.
  ask: |
    none: Will the {item} fit?
    none: Is the space wide enough?

# The answer is a clock time or a date.
- topic: unsupported
  pick:
    show: [movie, concert, game, lesson, play, meeting]
  state: |
    h = 2..11
    m = 10, 15, 20, 25, 30, 35, 40, 45, 50, 55
    n = 20..140
  story: |
    1 The {show} [starts|begins] at {h}:{m}[| p.m.| PM] and lasts {n} minutes.
  ask: |
    none: [What time|When|At what time] [does|will] it [end|finish]?

- topic: unsupported
  pick:
    place: "@places"
  state: |
    h = 6..11
    m = 10, 15, 20, 25, 30, 35, 40, 45, 50, 55
    n = 10..55
  story: |
    1 {A} must be at the {place} by {h}:{m}.
    2 The [walk|ride|drive] takes {n} minutes.
  ask: |
    none: [What time|When] should {A.he} leave?
    none: What is the latest time {A.he} can set off?

- topic: unsupported
  pick:
    v: [train, ferry, bus, plane]
  state: |
    h = 2..11
    n = 2..9
    m = 5..55
  story: |
    1 A {v} [left|set off] at {h} o'clock.
    2 The trip took {n} hours[| and {m} minutes].
  ask: |
    none: [At what time|What time|When] did it arrive?

- topic: unsupported
  pick:
    m: "@months"
  state: |
    d = 2..28
    n = 3..40
  story: |
    1 Today is {m} {d}.
    2 {A}'s [birthday|recital|trip|exam] is in {n} days.
  ask: |
    none: [On what date is it|What date will that be]?

- topic: unsupported
  pick:
    d, e: "@days"
  state: |
    n = 3..60
  story: |
    1 {A} [planted a seed|mailed a parcel|borrowed a book] on a {d}.
  ask: |
    none: What day of the week [was it|will it be] {n} days later?

- topic: unsupported
  pick:
    f: "@foods"
  state: |
    h = 2..9
    m = 10, 15, 20, 25, 30, 35, 40, 45, 50, 55
    a = 10..40
    b = 5..30
  story: |
    1 {A} started making {f} at {h}:{m}.
    2 Mixing took {a} minutes and cooking took {b} minutes.
  ask: |
    none: What time was it when {A.he} finished?
    none: At what time were the {f} ready?

# The answer is a list or a ratio.
- topic: unsupported
  state: |
    a = 10..999
    b = 10..999
    c = 10..999
    d = 10..999
  story: |
    1 -
  ask: |
    none: [Put|Write|Arrange] {a}, {b}, {c} and {d} in order from [least to greatest|greatest to least].
    none: Sort these numbers: {a}, {b}, {c}, {d}.

- topic: unsupported
  state: |
    a = 12..100
    b = 3..12
  story: |
    1 -
  ask: |
    none: [List|Write|Name] all the factors of {a}.
    none: What are the [factors|factor pairs] of {a}?
    none: List the multiples of {b} that are less than {a}.

- topic: unsupported
  pick:
    seat: [chairs, tiles, desks, plants]
  state: |
    a = 12, 16, 18, 20, 24, 30, 36, 40, 48
  story: |
    1 {A} wants to put {a} {seat} in equal rows.
  ask: |
    none: What are all the ways to do it?
    none: List every arrangement that works.

- topic: unsupported
  state: |
    a = 15..95
  story: |
    1 {A} has {a} cents in [dimes and pennies|nickels, dimes and pennies].
  ask: |
    none: Which coins could {A.he} have?
    none: Show [two|three] ways to make that amount.

- topic: unsupported
  pick:
    x, y: "@animals"
  state: |
    a = 2..40
    b = 2..40
  story: |
    1 {A} [saw|counted|drew] {a} {x} and {b} {y}.
  ask: |
    none: What is the ratio of {x} to [{y}|all the animals]?
    none: Write the ratio of {y} to {x} in simplest form.

- topic: unsupported
  pick:
    x, y: "@ingredients"
  state: |
    a = 2..12
    b = 2..12
  story: |
    1 A recipe uses {a} cups of {x} [and|for every] {b} cups of {y}.
  ask: |
    none: [Write|Give] the ratio of {x} to {y}.
    none: Write an equivalent ratio.

# Common factors, common multiples and primes.
- topic: unsupported
  state: |
    a = 4..60
    b = 4..90
  story: |
    1 -
  ask: |
    none: What is the [greatest common factor|least common multiple|GCF|LCM|GCD|highest common factor] of {a} and {b}?
    none: Find the [greatest common divisor|lowest common multiple] of {a} and {b}.

- topic: unsupported
  pick:
    place: "@places"
  state: |
    a = 2..12
    b = 3..15
  story: |
    1 {A} goes to the {place} every {a} days.
    2 {B} goes every {b} days.
    3 They both went today.
  ask: |
    none: In how many days will they [next go on the same day|meet there again]?
    none: How many days will pass until they are both there again?

- topic: unsupported
  pick:
    x, y: "@foods"
  state: |
    a = 4..12
    b = 6..20
  story: |
    1 {x} come in packs of {a}, and {y} come in packs of {b}.
    2 {A} wants [the same number|an equal number] of each.
  ask: |
    none: What is the [smallest|least] number of {x} {A.he} can buy?

- topic: unsupported
  pick:
    x, y: "@things"
    kit: [gift bags, kits, sets, bundles]
  state: |
    g = 2..12
    i = 2..9
    j = 2..9
    a = g * i
    b = g * j
  story: |
    1 {A} has {a} {x} and {b} {y}.
    2 {A.he} wants to make identical {kit} with [nothing|none] left over.
  ask: |
    none: What is the [greatest|largest] number of {kit} {A.he} can make?

- topic: unsupported
  pick:
    r: [ribbon, rope, wire, board]
  state: |
    g = 2..12
    i = 2..9
    j = 2..9
    a = g * i
    b = g * j
  story: |
    1 {A} has a {r} {a} inches long and another {b} inches long.
    2 {A.he} cuts both into pieces of equal length with no waste.
  ask: |
    none: What is the [longest|greatest possible] length of a piece?

- topic: unsupported
  pick:
    x: [bell/rings, light/flashes, alarm/beeps]
  state: |
    a = 3..20
    b = 4..30
  story: |
    1 One {x} {x.2} every {a} seconds and another every {b} seconds.
    2 They have just gone off together.
  ask: |
    none: After how many seconds will that happen again?

- topic: unsupported
  state: |
    a = 10..120
    k = 8..30
    b = a + k
  story: |
    1 -
  ask: |
    none: Is {a} [prime|prime or composite|a prime number]?
    none: What is the prime factorization of {a}?
    none: How many prime numbers are there between {a} and {b}?
    none: What is the [next prime after|largest prime factor of] {a}?

# Patterns.
- topic: unsupported
  state: |
    a = 2..40
    k = 2..12
    b = a + k
    c = b + k
    d = c + k
  story: |
    1 [Look at the pattern|Here is a sequence|{A} writes these numbers]: [{a}, {b}, {c}, {d}|{d}, {c}, {b}].
  ask: |
    none: What [number comes next|is the next term|is the rule]?
    none: What are the next three numbers?

- topic: unsupported
  state: |
    a = 2..9
    k = 2..4
    b = a * k
    c = b * k
    d = c * k
  story: |
    1 -
  ask: |
    none: What comes next: {a}, {b}, {c}, {d}, ...?
    none: Fill in the missing number in the pattern {a}, {b}, __, {d}.

- topic: unsupported
  pick:
    t: "@things"
  state: |
    a = 2..9
    k = 2..6
    b = a + k
    c = b + k + 1
    d = c + k + 2
  story: |
    1 {A} puts {a} {t} in the first row, {b} in the second, {c} in the third and {d} in the fourth.
  ask: |
    none: If the pattern continues, how many {t} will be in the [next|sixth|tenth] row?

- topic: unsupported
  pick:
    c, k, j: "@colors"
  state: |
    n = 14..60
  story: |
    1 {A} strings beads in the order {c}, {k}, {j}, over and over.
  ask: |
    none: What color is bead number {n}?

# Probability, counting and statistics.
- topic: unsupported
  pick:
    t: "@things"
    c, k, j: "@colors"
    box: "@containers"
  state: |
    a = 2..15
    b = 2..15
    n = 2..15
  story: |
    1 A {box.2} holds {a} {c} {t}[ and|, {n} {j} {t} and] {b} {k} {t}.
    2 {A} takes one [at random|without looking].
  ask: |
    none: What is the [probability|chance] that it is [|not] {c}?
    none: Which color is {A.he} [most|least] likely to get?

- topic: unsupported
  state: |
    a = 2..5
    n = 4..12
  story: |
    1 {A} [rolls a fair die|rolls a number cube|spins a spinner with {n} equal sections].
  ask: |
    none: What is the probability of getting [a {a}|an even number|a number greater than {a}]?

- topic: unsupported
  state: |
    n = 2..6
  story: |
    1 {A} [flips|tosses] a coin {n} times.
  ask: |
    none: What [is the probability|are the odds] of getting [heads|tails] every time?

- topic: unsupported
  pick:
    p: "@people"
  state: |
    n = 4..12
    k = 2..3
  story: |
    1 There are {n} {p} in a room.
  ask: |
    none: In how many different orders can they line up?
    none: How many ways are there to choose {k} of them?
    none: If each shakes hands with every other, how many handshakes are there?

- topic: unsupported
  state: |
    a = 55..100
    b = 55..100
    c = 55..100
    d = 55..100
    e = 55..100
  story: |
    1 {A}'s [test|quiz|bowling] scores were {a}, {b}, {c}, {d} and {e}.
  ask: |
    none: What is the [median|mode|range][| of the scores]?
    none: Find the [median|mode|range] of the scores.

- topic: unsupported
  pick:
    x: "@plants"
  state: |
    a = 4..30
    b = 4..30
    c = 4..30
    d = 4..30
    e = 4..30
  story: |
    1 The heights of some {x}, in inches, are {a}, {b}, {a}, {c}, {d}, {e}.
  ask: |
    none: What is the [median height|mode|interquartile range|standard deviation]?
    none: Make a [line plot|bar graph|stem-and-leaf plot] of the data.

# Place value and estimates.
- topic: unsupported
  state: |
    a = 1000..99999
  story: |
    1 -
  ask: |
    none: [Which|What] digit is in the [tens|hundreds|thousands|ones] place of {a}?
    none: Write {a} in [expanded form|words|scientific notation].
    none: What is the sum of the digits of {a}?

- topic: unsupported
  state: |
    a = 101..9999
    b = 1.001..99.999
  story: |
    1 -
  ask: |
    none: Round {a} to the nearest [ten|hundred].
    none: What is {b} rounded to the nearest [tenth|hundredth|whole number]?

- topic: unsupported
  pick:
    p: "@people"
    place: "@places"
  state: |
    a = 112..9876
  story: |
    1 [Last year|On opening day|Last month], {a} {p} came to the {place}.
  ask: |
    none: What is that number rounded to the nearest [ten|hundred]?
    none: To the nearest hundred, how many {p} came?

- topic: unsupported
  state: |
    a = 2..9
    b = 2..9
    c = 2..9
  story: |
    1 {A} has cards with the digits {a}, {b} and {c}.
  ask: |
    none: What is the [largest|smallest] [|even|odd] number {A.he} can make?

# Simultaneous equations, age puzzles and algebra.
- topic: unsupported
  pick:
    x: [chickens, ducks, geese]
    y: [cows, goats, rabbits, pigs]
  state: |
    i = 3..25
    j = 3..25
    h = i + j
    l = 2 * i + 4 * j
  story: |
    1 A farm has {x} and {y}.
    2 {A} counts {h} heads and {l} legs.
  ask: |
    none: How many [{x}|{y}|of each] are there?

- topic: unsupported
  state: |
    i = 10..90
    j = 10..90
    a = 6..15
    c = 2..5
    n = i + j
    t = a * i + c * j
  story: |
    1 Adult tickets cost ${a} and child tickets cost ${c}.
    2 A [theater|museum|circus] sold {n} tickets for ${t} in all.
  ask: |
    none: How many [adult tickets|child tickets|of each kind] were sold?

- topic: unsupported
  pick:
    x, y: "@things"
  state: |
    i = 2..9
    j = 2..9
    a = 2..6
    b = 2..6
    c = 2..7
    d = 2..7
    s = a * i + b * j
    t = c * i + d * j
  story: |
    1 {a} {x} and {b} {y} cost ${s}.
    2 {c} {x} and {d} {y} cost ${t}.
  ask: |
    none: How much does one [{x.2}|{y.2}] cost?
    none: Find the price of each item.

- topic: unsupported
  state: |
    i = 2..40
    d = 2..30
    s = 2 * i + d
    j = i + d
    p = i * j
  story: |
    1 The sum of two numbers is {s}, and their [difference is {d}|product is {p}].
  ask: |
    none: What are the [|two] numbers?
    none: Find both numbers.

- topic: unsupported
  state: |
    k = 3..6
    n = 4..20
  story: |
    1 {A} is {k} times as old as {B}.
    2 In {n} years, {A} will be twice as old as {B}.
  ask: |
    none: How old is [{A}|{B}|each of them] now?

- topic: unsupported
  state: |
    a = 2..9
    n = 2..8
    s = 30..70
  story: |
    1 {A} is {a} years older than {B}.
    2 {n} years ago, the product of their ages was {s}.
  ask: |
    none: What are their ages now?
    none: How old is each of them?

- topic: unsupported
  state: |
    i = 3..20
    j = 3..20
    n = i + j
    v = 10 * i + 25 * j
  story: |
    1 {A} has {n} coins, all dimes and quarters.
    2 They are worth {v} cents.
  ask: |
    none: How many [dimes|quarters|of each coin] does {A.he} have?

- topic: unsupported
  state: |
    i = 5..60
    s = 3 * i
  story: |
    1 The sum of three consecutive [numbers|integers] is {s}.
  ask: |
    none: What are the numbers?

- topic: unsupported
  pick:
    t: "@things"
    v: [x, n, m, k, p]
  state: |
    a = 2..30
  story: |
    1 {A} has {v} {t}.
    2 {B} has {a} [more|fewer|times as many].
  ask: |
    none: Write an expression for the number of {t} {B} has.
    none: In terms of {v}, how many {t} does {B} have?

- topic: unsupported
  pick:
    job: [plumber, tutor, mechanic, sitter]
  state: |
    a = 10..60
    b = 8..45
  story: |
    1 A {job} charges ${a} plus ${b} an hour.
  ask: |
    none: Write an [equation|expression] for the cost of h hours.
    none: Graph the cost against the time.

- topic: unsupported
  pick:
    v: [x, y, n, t]
  state: |
    a = 2..12
    b = 2..20
    c = 2..9
    d = 2..40
  story: |
    1 -
  ask: |
    none: Simplify {a}{v} + {b} - {c}{v}.
    none: Expand {a}({v} + {b}).
    none: Factor {v}^2 + {b}{v} + {d}.
    none: Solve for {v}: {a}{v} + {b} = {c}{v} - {d}
    none: Solve the inequality {a}{v} - {b} > {d}.
    none: What is the derivative of {a}{v}^{c} + {b}{v}?

- topic: unsupported
  state: |
    a = 2..9
    b = 2..12
    c = 2..15
    d = 2..20
  story: |
    1 A line passes through ({a}, {b}) and ({c}, {d}).
  ask: |
    none: What is [its equation|the midpoint of these points]?
    none: Where does it cross the y-axis?

- topic: unsupported
  state: |
    a = 3..12
    b = 3..12
    c = 4..14
  story: |
    1 A triangle has sides of {a} cm, {b} cm and {c} cm.
  ask: |
    none: What kind of triangle is it?
    none: Is it a right triangle?

# Text with numbers that is no problem at all.
- topic: unsupported
  pick:
    d, e: "@days"
  state: |
    a = 2..9
    b = 2..8
    n = 12..400
  story: |
    1 The city council voted {a} to {b} on {d} to [repair|close|widen] the old bridge.
    1 A storm on {d} closed {a} roads and {b} schools.
    2 [Officials said|Reports say] about {n} [homes|businesses] are affected.
    3 More news is expected on {e}.
    3 -
  ask: |
    none: -

- topic: unsupported
  pick:
    x, y: [Hawks, Rovers, Comets, Otters, Pilots]
  state: |
    a = 50..120
    b = 30..a
    n = 12..29
  story: |
    1 The {x} beat the {y} {a}-{b} last night.
    2 {A} led the team with {n} points.
    3 [The season resumes next week.|Fans stayed late to celebrate.|]
  ask: |
    none: -

- topic: unsupported
  pick:
    m: "@months"
  state: |
    a = 2.0..19.9
    b = 20..900
  story: |
    1 [Sales|Profits|Exports] [rose|fell] {a}% in {m}, the company said.
    2 It employs {b} people.
    2 Its shares closed at ${b}.
  ask: |
    none: -

- topic: unsupported
  pick:
    x, y: "@ingredients"
  state: |
    t = 325, 350, 375, 400
    a = 2..5
    b = 2..8
    n = 10..50
  story: |
    1 [Preheat|Heat] the oven to {t} degrees.
    1 -
    2 [Mix|Stir|Combine] {a} cups of {x} with {b} spoons of {y}.
    3 [Bake|Chill|Simmer] for {n} minutes[| and serve].
  ask: |
    none: -
    none: -
    none: What can I use instead of {y}?

- topic: unsupported
  pick:
    place: "@places"
  state: |
    h = 2..11
    n = 5..45
  story: |
    1 [Hey|Hi|Hello] {A}, I'm running {n} minutes late.
    1 Thanks for the {n} photos, {A}!
    2 [See you|Let's meet] at the {place} at {h}.
  ask: |
    none: -
    none: Does that work for you?
    none: How are you[| doing today]?

- topic: unsupported
  pick:
    t: "@things"
    s: "@shops"
  state: |
    p = 10%, 20%, 25%, 50%
    a = 2..40
    n = 2..14
  story: |
    1 [Big sale|Don't miss out|This week only]!
    2 Get {p} off all {t} at our {s}.
    2 {t} from just ${a}!
    3 Offer ends in {n} days.
    3 Limit {n} per customer.
  ask: |
    none: -

- topic: unsupported
  pick:
    t: "@things"
  state: |
    o = 10000..99999
    n = 2..14
    a = 5..90
  story: |
    1 I ordered {n} {t} for ${a} and they have not come.
    1 Order #{o} was due {n} days ago.
  ask: |
    none: Where is my [parcel|order]?
    none: How do I get a refund?
    none: Please cancel it.

- topic: unsupported
  state: |
    y = 1700..1899
    n = 3..20
  story: |
    1 -
  ask: |
    none: Who [ruled France|was president|was king of Spain] in {y}?
    none: What happened in the year {y}?
    none: What are the {n} [longest rivers|largest cities|highest mountains] in the world?
    none: Which element has atomic number {n}?

- topic: unsupported
  pick:
    x: [Peru, Kenya, Norway, Japan, Canada, Egypt]
  state: |
    n = 3..14
  story: |
    1 I am going to {x} for {n} days.
    1 -
  ask: |
    none: How many people live in {x}?
    none: What is the capital of {x}?
    none: How much does a hotel in {x} cost?
    none: What is the weather like in {x}?

- topic: unsupported
  pick:
    v, w: [count, total, size, index, limit]
  state: |
    a = 2..99
    b = 2..500
  story: |
    1 -
  ask: |
    none: for i in range({a}): {v} += i * {b}
    none: let {v} = {a}; const {w} = {v} * {b}; console.log({w});
    none: SELECT name FROM orders WHERE {v} > {a} LIMIT {b};
    none: Error on line {b}: {v} must be at least {a}
    none: Why does my loop stop when {v} reaches {a}?

- topic: unsupported
  pick:
    d, e: "@days"
  state: |
    a = 50..95
    b = 20..49
    p = 10%, 30%, 60%, 80%
  story: |
    1 {d} will be [sunny|cloudy|windy], with a high of {a} and a low of {b}.
    2 There is a {p} chance of rain on {e}.
    2 -
  ask: |
    none: -
    none: Should I bring [a coat|an umbrella]?

- topic: unsupported
  pick:
    x: "@animals"
  state: |
    n = 2..12
    w = 50..500
  story: |
    1 -
  ask: |
    none: Write a [poem|story|report] of {w} words about {n} {x}.
    none: Tell me {n} facts about {x}.
    none: Suggest {n} names for my {x.2}.
    none: Translate "I have {n} {x}" into [Spanish|French].

- topic: unsupported
  pick:
    m: "@months"
    place: "@places"
  state: |
    y = 1901..1999
    n = 12..60
    a = 2..9
  story: |
    1 {A} was born in {m} {y}.
    2 {A.he} worked at the {place} for {n} years.
    3 {A.he} [wrote {a} books|lived in {a} countries|raised {a} children].
  ask: |
    none: -
    none: What was {A.his} job?
    none: Why did {A.he} leave?
