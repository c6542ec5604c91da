- topic: fractions
  weight: 3
  pick:
    item, other: "@things"
    color: "@colors"
  state: |
    whole = 12..120
    part = 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 1/6, 5/6, 3/8
    some = whole * part
    rest = whole - some
    others = 5..60
  story: |
    1 {A} [has|owns|collected] {whole} {item}.
    1 {A} has {others} {other} and {whole} {item}.
    1 There are {whole} {item} in a [box|drawer|bin].
    2 {part} of the {item} are {color}.
    2 Of the {item}, {part} are {color} and the rest are not.
  ask: |
    some: [How many {item} are {color}?|How many {color} {item} are there?|Find the number of {color} {item}.]
    rest: How many [of the|] {item} are not {color}?
- topic: fractions
  weight: 2
  pick:
    food: "@foods"
    v: [ate/eat, sold/sell, gave away/give away, froze/freeze]
  state: |
    whole = 8..96
    part = 1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 4/5, 1/8, 5/8
    gone = whole * part
    left = whole - gone
  story: |
    1 {A}'s family had {whole} {food} and {v} {part} of them.
    1 {A}'s family {v} {part} of their {whole} {food}.
    1 {A}'s family {v} {gone} {food}, which was {part} of all they had.
  ask: |
    gone: How many {food} did they {v.2}?
    left: How many {food} [were left|remained|did they not {v.2}]?
    whole: How many {food} did they have [at first|to start with]?
- topic: fractions
  weight: 2
  pick:
    x, y: [walk to school, ride the bus, come by bike, come by car]
  state: |
    whole = 12, 24, 36, 48, 60, 72, 120, 240, 360
    f = 1/2, 1/3, 1/4, 5/12
    g = 1/4, 1/6, 1/3, 1/12
    nx = whole * f
    ny = whole * g
    both = nx + ny
    rest = whole - both
    gap = nx - ny
  story: |
    1 [A school surveyed|The fifth grade has] {whole} students.
    2 {f} of them {x} and {g} of them {y}.
    2 {ny} of the students {y}, and {f} of all the students {x}.
  ask: |
    nx: How many students {x}?
    ny: How many students {y}?
    both: How many students either {x} or {y}?
    rest: How many students get to school some other way?
    gap: How many more students {x} than {y}?
- topic: fractions
  weight: 3
  pick:
    x, y, z: "@ingredients"
    u: [cup, teaspoon, pound, tablespoon]
  state: |
    a = 1/2, 2/3, 3/4, 5/8, 7/8, 5/6, 3/5
    b = 1/4, 1/3, 1/8, 3/8, 1/6, 1/5
    c = 1/2, 1/4, 2/3, 3/8
    both ~ a + b
    gap ~ a - b
  story: |
    1 [A recipe calls for|{A} used|A baker mixes] {a} {u} of {x} and {b} {u} of {y}.
    1 {A} measured {b} {u} of {y}, {c} {u} of {z} and {a} {u} of {x}.
    1 [Into the bowl go|You need] {b} {u} of {y} and {a} {u} of {x}.
  ask: |
    both: How much {x} and {y} is that [in all|altogether|combined]?
    gap: How much [more {x} than {y}|less {y} than {x}] is [that|used]?
- topic: fractions
  weight: 2
  pick:
    go: [ran/run, walked/walk, swam/swim, jogged/jog, skated/skate]
    d, e: "@days"
  state: |
    a = 1/2, 3/4, 7/10, 9/10, 5/6, 2/3, 4/5, 7/8
    b = 1/4, 3/10, 1/6, 1/3, 2/5, 3/8
    c = 1/2, 1/5, 5/8, 3/5
    both ~ a + b
    gap ~ a - b
  shuffle: [[1, 2, 3]]
  story: |
    1 {A} {go} {a} [of a|] mile on {d}.
    2 On {e} {A} {go} {b} [of a|] mile.
    3 {B} {go} {c} of a mile on {d}.
    3 -
  ask: |
    both: How far did {A} {go.2} [in all|on the two days|altogether]?
    gap: How much farther did {A} {go.2} on {d} than on {e}?
- topic: fractions
  weight: 2
  pick:
    s: [ribbon/yard, rope/meter, juice/liter, paint/gallon, cheese/pound, clay/kilogram]
  state: |
    start = 3/4, 7/8, 5/6, 9/10, 11/12, 4/5
    used = 1/2, 1/4, 1/3, 3/8, 2/5, 1/6
    left ~ start - used
  story: |
    1 {A} [had|bought] {start} of a {s.2} of {s} and used {used} of a {s.2}.
    1 {A} used {used} {s.2} of {s} from the {start} {s.2} that {A.he} had.
  ask: |
    left: How much {s} [is left|does {A} still have|remains]?
- topic: fractions
  pick:
    pie: [pizza, pie, cake, pan of brownies, watermelon]
  state: |
    a = 1/2, 1/3, 3/8, 2/5, 5/12
    b = 1/4, 1/6, 1/8, 1/5, 3/10
    eaten ~ a + b
    left ~ 1 - eaten
    gap ~ a - b
  story: |
    1 {A} ate {a} of a {pie} and {B} ate {b} of it.
    1 {A} and {B} shared a {pie}. {B} had {b} of the {pie}, while {A} had {a}.
  ask: |
    eaten: What [fraction|part] of the {pie} did they eat [together|in all]?
    left: What fraction of the {pie} [is left|was not eaten]?
    gap: How much more of the {pie} did {A} eat than {B}?
- topic: fractions
  weight: 2
  pick:
    s: [bows/bow/yard/yards/ribbon, servings/serving/cup/cups/rice, burgers/burger/pound/pounds/beef, glasses/glass/liter/liters/lemonade, loaves/loaf/teaspoon/teaspoons/salt]
  state: |
    each = 1/2, 1/3, 2/3, 1/4, 3/4, 3/8, 2/5
    count = 4..48
    total = each * count
  story: |
    1 [Each|One] {s.2} [takes|needs|uses] {each} [of a|] {s.3} of {s.5}.
    1 {A} uses {each} {s.3} of {s.5} for every {s.2}.
  ask: |
    total: How many {s.4} of {s.5} are needed for {count} {s}?
    count: How many {s} can be made [from|with] {total} {s.4} of {s.5}?
- topic: fractions
  weight: 2
  pick:
    x, y: [a book, a haircut, a concert ticket, groceries, a present, new shoes]
  state: |
    start = 20..240
    part = 1/2, 1/3, 1/4, 2/5, 3/4, 1/5, 3/10
    first = start * part
    rest = start - first
    second = 3..rest
    left = rest - second
  story: |
    1 {A} [had|earned] ${start}. {A.he} spent {part} of it on {x}.
    1 {A} spent {part} of {A.his} money on {x}, which cost ${first}.
    2 Then {A.he} paid ${second} for {y}.
  ask: |
    first: How much did {A} spend on {x}?
    left: How much money does {A} have left [now|in the end]?
    rest: How much did {A} have just before paying for {y}?
    start: How much money did {A} have at first?
- topic: fractions
  pick:
    g: [trees/fruit trees/apple trees/An orchard, animals/birds/parrots/A pet store, books/novels/mysteries/A shelf, instruments/brass instruments/trumpets/A music room]
  state: |
    whole = 24, 36, 48, 60, 72, 90, 120, 180
    f = 1/2, 2/3, 3/4, 1/3, 3/5
    g2 = 1/2, 1/3, 1/4, 2/3
    mid = whole * f
    few = mid * g2
    other = mid - few
  story: |
    1 {g.4} has {whole} {g}, and {f} of them are {g.2}.
    2 {g2} of the {g.2} are {g.3}.
  ask: |
    mid: How many {g.2} are there?
    few: How many {g.3} are there?
    other: How many of the {g.2} are not {g.3}?
- topic: fractions
  weight: 2
  pick:
    item: "@things"
  state: |
    half = 3..45
    whole = half * 2
    more = 2..20
    now = half + more
  story: |
    1 {A} had {whole} {item} and [gave half of them to {B}|lost half of them|sold half].
    1 After giving away half of {A.his} {item}, {A} had {half} left.
    2 Then {A} [bought|found|was given] {more} more.
    2 Then {A} got some more, and now {A.he} has {now}.
  ask: |
    now: How many {item} does {A} have now?
    whole: How many {item} did {A} have at first?
    more: How many more {item} did {A} get?
- topic: fractions
  pick:
    g: [marbles/striped, seats/taken, questions/easy, eggs/cracked, players/left-handed]
  state: |
    some = 2..12
    rest = 2..18
    whole = some + rest
    f ~ some / whole
    h ~ rest / whole
  story: |
    1 Out of {whole} {g}, {some} are {g.2}.
    1 There are {whole} {g}, and {rest} of them are not {g.2}.
    1 {some} {g} are {g.2} and the other {rest} are not.
  ask: |
    f: What fraction of the {g} are {g.2}?
    h: What fraction of the {g} are not {g.2}?
