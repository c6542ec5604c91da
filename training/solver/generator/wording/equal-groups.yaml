- topic: equal groups
  weight: 5
  pick:
    g: [boxes/box/crayons/in, bags/bag/marbles/in, shelves/shelf/books/on, plates/plate/crackers/on, vases/vase/tulips/in, jars/jar/pickles/in, pages/page/stamps/on, trays/tray/cupcakes/on, tanks/tank/guppies/in, baskets/basket/peaches/in, albums/album/photos/in, bunches/bunch/bananas/in, packs/pack/batteries/in, strings/string/beads/on, piles/pile/coins/in, stacks/stack/plates/in, crates/crate/melons/in, sheets/sheet/stickers/on, cartons/carton/eggs/in, racks/rack/shirts/on, folders/folder/drawings/in, buckets/bucket/shells/in, cases/case/bottles/in, bundles/bundle/sticks/in, drawers/drawer/socks/in, tins/tin/biscuits/in, sacks/sack/potatoes/in, pots/pot/seeds/in, rolls/roll/tickets/on, sets/set/blocks/in, groups/group/counters/in, envelopes/envelope/cards/in]
    other: "@things"
  state: |
    n = 2..25
    each = 2..30
    total = n * each
    spare = 2..30
    junk = 2..60
  shuffle: [[2, 3, 4]]
  story: |
    1 -
    1 {A} [is tidying up|is getting ready for a sale|spent the morning counting {g.3}|likes to keep things in order].
    1 {A} [keeps|stores|has put] [all of|] {A.his} {g.3} {g.4} {g}.
    2 {A} [has|bought|got|owns|counted] {n} {g} of {g.3}.
    2 {A} [has|counted|collected] {total} {g.3} [in all|altogether|].
    2 {A} [put|placed|arranged|sorted] {total} {g.3} [equally|evenly] {g.4} {n} {g}.
    2 {A} has {n} {g} with {each} {g.3} {g.4} each [{g.2}|one|].
    2 {A} has {n} {g} of {each} {g.3} [each|apiece|].
    2 {A}'s {n} {g} [hold|contain|have] [a total of|] {total} {g.3} [between them|altogether|in all].
    2 {A} [organized|divided|split] {total} {g.3} into {g} of {each}.
    3 [Each|Every|One|A] {g.2} [has|holds|contains] [exactly|] {each} {g.3}.
    3 There are {each} {g.3} [{g.4} each|{g.4} every|per|to a] {g.2}.
    3 {each} {g.3} [fit|go|are] {g.4} [each|one|a] {g.2}.
    3 [Each|Every] {g.2} has [the same|an equal] number of {g.3}.
    3 The {g} are all the same size.
    4 -
    4 -
    4 {A} [also has|owns] {junk} [pens|toy trucks|magazines|balloons].
    4 {B} has {junk} {g.3} of {B.his} own.
    4 {A} is not using {spare} other {g}, which are empty.
  ask: |
    total: How many {g.3} does {A} have [in all|altogether|in total|]?
    total: Find the total number of {g.3} [that|] {A} has.
    total: If each {g.2} has {each} {g.3}, how many {g.3} does {A} have?
    n: How many {g} [of|with] {g.3} does {A} have?
    n: How many {g} [did|does] {A} [use|need] for {A.his} {g.3}?
    n: Find the number of {g} that {A} filled.
    each: How many {g.3} are [there|] {g.4} [each|one|every] {g.2}?
    each: How many {g.3} does [each|one|a single] {g.2} [have|hold|contain]?
    each: If {A} has {total} {g.3} in all, how many are there per {g.2}?
    none: Which {g.2} did {A} fill first?

- topic: equal groups
  weight: 5
  pick:
    x, y: "@things"
    box: "@containers"
  state: |
    n = 2..15
    a = 2..20
    b = 2..20
    both = a + b
    gap = a - b
    xs = n * a
    ys = n * b
    total = n * both
    more = n * gap
  shuffle: [[2, 3]]
  story: |
    1 {A} is [packing|filling|putting together] identical {box} [for a party|for a school fair|to give away|for the class|].
    1 [A shop|A toy store|The gift shop] sells matching {box} of {x} and {y}.
    1 {A} [sorted|divided] {A.his} {x} and {y} evenly into {box}.
    2 There are {n} {box} [in all|].
    2 [So far|This morning] {n} {box} have been filled.
    2 [In all|Altogether], the {box} [hold|contain] {xs} {x}.
    2 The {box} hold {ys} {y} between them.
    2 It took {xs} {x} and {ys} {y} to fill the {n} {box}.
    2 -
    3 [Each|Every] {box.2} [has|holds|contains|gets] {a} {x} and {b} {y}.
    3 There are {b} {y} and {a} {x} in [each|every] {box.2}.
    3 {a} {x} go into each {box.2}, along with {b} {y}.
    3 Each {box.2} has {a} {x}. Each one also has {b} {y}.
    3 Each {box.2} holds {b} {y}, and {gap} more {x} than {y}.
    3 Each {box.2} has {a} {x} and some {y}.
    3 Every {box.2} has {b} {y} and a few {x}.
    3 In each {box.2} there are {both} items, and {b} of them are {y}.
  ask: |
    xs: How many {x} are [there|in the {box}] [in all|altogether]?
    xs: If there are {n} {box}, how many {x} [do they hold|are needed]?
    ys: How many {y} are in the {n} {box}?
    ys: What is the total number of {y}?
    total: How many {x} and {y} are there [in all|altogether]?
    total: How many items are in all {n} {box}?
    both: How many [items|things|{x} and {y}] are in [each|one] {box.2}?
    gap: How many more {x} than {y} [are in|go into] [each|one] {box.2}?
    gap: How many fewer {y} than {x} does each {box.2} have?
    more: How many more {x} than {y} are there in all the {box} together?
    n: How many {box} [are there|were filled]?
    n: If there are {total} items in all, how many {box} are there?
    a: How many {x} are in each {box.2}?
    b: How many {y} does each {box.2} have?

- topic: equal groups
  weight: 5
  pick:
    g: [shelves/shelf/books/on/mystery books/picture books, boxes/box/pieces/in/chocolate candy/caramel candy, trays/tray/cookies/on/oatmeal cookies/ginger cookies, packs/pack/balloons/in/red balloons/silver balloons, rows/row/plants/in/tomato plants/pepper plants, crates/crate/fruits/in/oranges/lemons, bags/bag/marbles/in/glass marbles/clay marbles, pages/page/problems/on/math problems/spelling problems, tanks/tank/fish/in/goldfish/angelfish, cases/case/cans/in/soup cans/juice cans, bunches/bunch/flowers/in/roses/daisies, albums/album/pictures/in/holiday pictures/pet pictures, racks/rack/garments/on/coats/dresses, baskets/basket/rolls/in/white rolls/rye rolls, bins/bin/balls/in/soccer balls/tennis balls]
  state: |
    a = 2..14
    b = 2..12
    each = 2..15
    n = a + b
    gap = a - b
    xs = a * each
    ys = b * each
    total = n * each
    more = gap * each
  story: |
    1 -
    1 {A} was [taking stock|counting {g.3}|sorting things out] [on Saturday|after lunch|].
    2 {A} [had|has|counted] {a} {g} of {g.5} and {b} {g} of {g.6}.
    2 {A} had {b} {g} of {g.6}. {A.he} also had {a} {g} of {g.5}.
    2 Of {A}'s {n} {g}, {b} had {g.6} and the rest had {g.5}.
    2 {A} had {xs} {g.5} and {ys} {g.6}, kept {g.4} separate {g}.
    2 {A} had {total} {g.3} in all: {a} {g} of {g.5} and {b} {g} of {g.6}.
    2 {A} had {a} {g} of {g.5} and [some|several] {g} of {g.6}.
    2 {A} had {total} {g.3}, which made up {b} {g} of {g.6} and some {g} of {g.5}.
    3 [Each|Every] {g.2} [had|held] [exactly|] {each} {g.3} [{g.4} it|].
    3 There were {each} {g.3} [{g.4} each|per|to a] {g.2}.
    3 Both kinds came {each} to a {g.2}.
    3 Every {g.2} had the same number of {g.3}.
  ask: |
    total: How many {g.3} did {A} have [in all|altogether|in total]?
    total: If each {g.2} had {each} {g.3}, how many {g.3} were there in all?
    xs: How many {g.5} [did {A} have|were there]?
    ys: How many {g.6} [did {A} have|were there]?
    more: How many more {g.5} than {g.6} did {A} have?
    more: How many fewer {g.6} were there than {g.5}?
    n: How many {g} [did {A} have|were there] in all?
    gap: How many more {g} of {g.5} than of {g.6} were there?
    a: How many {g} of {g.5} were there?
    b: If there were {total} {g.3} in all, how many {g} of {g.6} were there?
    each: If {A} had {total} {g.3} altogether, how many were {g.4} each {g.2}?
    each: How many {g.3} were {g.4} each {g.2}?

- topic: equal groups
  weight: 4
  pick:
    g: [crates/crate/boxes/box/pencils, floors/floor/rooms/room/windows, bookcases/bookcase/shelves/shelf/books, cartons/carton/packs/pack/gumballs, trucks/truck/crates/crate/melons, gardens/garden/rows/row/cabbages, albums/album/pages/page/photos, trains/train/cars/car/seats, classrooms/classroom/tables/table/chairs, orchards/orchard/trees/tree/apples, barns/barn/pens/pen/goats, leagues/league/teams/team/players, cases/case/cans/can/tennis balls, books/book/chapters/chapter/pages, streets/street/houses/house/doors, ovens/oven/trays/tray/buns, bushes/bush/branches/branch/berries, schools/school/classes/class/students]
  state: |
    a = 2..12
    b = 2..12
    c = 2..20
    mids = a * b
    per = b * c
    total = mids * c
  shuffle: [[1, 2, 3]]
  story: |
    1 There are {a} {g}.
    1 {A} [counts|sees|is looking at] {a} {g}.
    1 {A} counts {total} {g.5} in some {g}.
    1 Some {g} have {mids} {g.3} [in all|altogether].
    1 {a} {g} have {total} {g.5} [in all|between them].
    1 -
    2 [Each|Every|One] {g.2} [has|contains] {b} {g.3}.
    2 There are {b} {g.3} [per|to each|for every] {g.2}.
    2 Every {g.2} has the same number of {g.3}.
    3 [Each|Every] {g.4} [has|holds] {c} {g.5}.
    3 There are {c} {g.5} [per|to a|for each] {g.4}.
    3 Each {g.4} has an equal number of {g.5}.
  ask: |
    total: How many {g.5} are there [in all|altogether|in total]?
    total: If there are {a} {g}, how many {g.5} do they have?
    mids: How many {g.3} are there [in all|altogether]?
    mids: If there are {a} {g}, how many {g.3} do they have?
    per: How many {g.5} does [one|each|a single] {g.2} have?
    per: Find the number of {g.5} per {g.2}.
    a: How many {g} are there?
    a: If there are {total} {g.5} in all, how many {g} are there?
    b: How many {g.3} does each {g.2} have?
    c: How many {g.5} does each {g.4} have?
    c: If one {g.2} has {per} {g.5}, how many does each {g.4} have?

- topic: equal groups
  weight: 5
  pick:
    x, y: "@foods"
    box: [packs/pack, boxes/box, bags/bag, packages/package, packets/packet, tubs/tub, cartons/carton, tins/tin]
    shop: "@shops"
    gone: [ate/eat, gave away/give away, handed out/hand out, sold/sell, dropped/drop, served/serve]
  state: |
    n = 2..15
    each = 3..24
    packed = n * each
    loose = 2..30
    total = packed + loose
    used = 2..packed
    left = total - used
    junk = 2..40
  story: |
    1 {A} [already had|started the day with|had] {loose} {x} [at home|].
    1 {A} had {loose} [loose|single] {x}.
    1 {A} had [some|a few] {x} [at home|].
    2 [Then|Later|At the {shop}] {A.he} [bought|got|picked up] {n} {box} of {x} with {each} in each [{box.2}|].
    2 {A.he} bought {n} more {box}. [Each|Every] {box.2} [had|contained] {each} {x}.
    2 {B} [gave|brought] {A.him} {n} {box} of {each} {x} [each|].
    2 The {shop} sells {x} in {box} of {each}, and {A} bought [some|several] {box}.
    2 {A.he} bought {n} equal {box} of {x}.
    3 -
    3 -
    3 {A.he} also got {junk} {y}.
    3 That [made|gave {A.him}] {total} {x} [in all|altogether].
    4 -
    4 -
    4 The next day {A.he} {gone} {used} {x}.
  ask: |
    total: How many {x} did {A} have [once|right after] {A.he} got the {box}?
    total: Counting the ones {A.he} had at first, how many {x} did {A} gather in all?
    packed: How many {x} [came|were] in the {box} altogether?
    packed: How many new {x} did {A} get?
    loose: How many {x} did {A} have [at first|to begin with|before that]?
    n: How many {box} did {A} get?
    each: How many {x} [were|came] in each {box.2}?
    left: How many {x} did {A} have left after {A.he} {gone} {used}?

- topic: equal groups
  weight: 5
  pick:
    x: "@things"
    box: "@containers"
    gone: [lost/lose, gave away/give away, sold/sell, donated/donate, traded away/trade away, used/use]
  state: |
    n = 2..15
    each = 3..25
    total = n * each
    used = 2..total
    left = total - used
    junk = 2..40
  story: |
    1 {A} [had|bought|won|was given] {n} {box} of {x}. [Each|Every] {box.2} [had|held] {each} {x} [in it|inside|].
    1 {A} had {n} {box} with {each} {x} [in each|apiece|per {box.2}].
    1 {x} come {each} to a {box.2}. {A} [bought|ordered] {n} {box}.
    1 {A} had {n} {box}, each holding the same number of {x}.
    1 {A} bought some {box} of {x}, with {each} in each.
    2 -
    2 -
    2 {B} had {junk} {x}.
    2 {A} had saved up for {junk} days to get them.
    3 {A} [then|later|] {gone} {used} [of the|] {x}.
    3 After {A} {gone} {used} {x}, {A.he} had {left} left.
    3 {A} {gone} [some|a few] {x}, [leaving|and kept the other] {left}.
  ask: |
    left: How many {x} does {A} have [left|now]?
    left: How many {x} does {A} still have?
    left: How many of {A}'s {x} remain?
    total: How many {x} did {A} have [at first|to start with]?
    total: How many {x} were in the {box} at the start?
    used: How many {x} did {A} {gone.2}?
    each: How many {x} were in each {box.2} at first?
    n: How many {box} did {A} start with?

- topic: equal groups
  weight: 4
  pick:
    x: "@things"
    box: "@containers"
    gone: [gave away/give away, sold/sell, lost/lose, donated/donate, mailed/mail, returned/return]
  state: |
    n = 4..20
    out = 2..n
    stay = n - out
    each = 2..20
    total = n * each
    went = out * each
    left = stay * each
  shuffle: [[1, 2]]
  story: |
    1 {A} [had|bought|filled] {n} {box} of {x}.
    1 {A} had {total} {x} [packed|stored] in {box}.
    1 {A} had [some|several] {box} of {x}.
    2 Each of {A}'s {box} [held|had|contained] {each} {x}.
    2 There were {each} {x} [in every|per|to a] {box.2}.
    2 All of {A}'s {box} held the same number of {x}.
    3 [Then|Yesterday|Later] {A.he} {gone} {out} [of the|full] {box}.
    3 {A.he} {gone} all but {stay} of the {box}.
    3 {A.he} {gone} {out} {box} and kept {stay} {box}.
    3 {A.he} {gone} some of the {box} and now has {left} {x}.
  ask: |
    left: How many {x} does {A} [still have|have left|have now]?
    went: How many {x} did {A} {gone.2}?
    total: How many {x} did {A} have [at first|in the beginning]?
    stay: How many {box} does {A} [have left|still have]?
    out: How many {box} did {A} {gone.2}?
    n: How many {box} did {A} have at first?
    each: How many {x} [were|are] in each {box.2}?

- topic: equal groups
  weight: 5
  pick:
    t: [reads/read/pages/page/read, folds/fold/paper cranes/paper crane/folded, solves/solve/puzzles/puzzle/solved, swims/swim/laps/lap/swam, writes/write/letters/letter/wrote, does/do/push-ups/push-up/did, learns/learn/words/word/learned, paints/paint/tiles/tile/painted, delivers/deliver/newspapers/newspaper/delivered, eats/eat/almonds/almond/ate, collects/collect/eggs/egg/collected, draws/draw/cartoons/cartoon/drew, bakes/bake/loaves/loaf/baked, sends/send/messages/message/sent, recycles/recycle/cans/can/recycled, plants/plant/seedlings/seedling/planted]
    p: [days/day, weeks/week, mornings/morning, evenings/evening, weekends/weekend]
  state: |
    each = 2..30
    n = 2..20
    total = each * n
    theirs = 2..30
    both = each + theirs
    gap = each - theirs
    other = theirs * n
    joint = both * n
    lead = gap * n
  shuffle: [[1, 2]]
  story: |
    1 {A} {t} {each} {t.3} [a|each|every|per] {p.2}.
    1 [Each|Every] {p.2}, {A} {t} {each} {t.3}.
    1 {A} {t} the same number of {t.3} every {p.2}.
    2 {B} {t} {theirs} {t.3} [a|each|every] {p.2}.
    2 In one {p.2}, {B} {t} {theirs} {t.3}.
    2 -
  ask: |
    total: How many {t.3} [will|does|would] {A} {t.2} in {n} {p}?
    total: After {n} {p}, what is {A}'s total number of {t.3}?
    other: How many {t.3} [will|does] {B} {t.2} in {n} {p}?
    joint: How many {t.3} will {A} and {B} {t.2} [together|between them] in {n} {p}?
    lead: [In|Over] {n} {p}, how many more {t.3} does {A} {t.2} than {B}?
    n: How many {p} will it take {A} to {t.2} {total} {t.3}?
    n: {A} wants to {t.2} {total} {t.3}. How many {p} does {A.he} need?
    n: In how many {p} will {B} {t.2} {other} {t.3}?
    n: How many {p} will {A} and {B} need to {t.2} {joint} {t.3} between them?
    each: If {A} {t.5} {total} {t.3} in {n} {p}, how many did {A.he} {t.2} [each|per] {p.2}?
    both: How many {t.3} do {A} and {B} {t.2} together each {p.2}?
    gap: How many more {t.3} does {A} {t.2} each {p.2} than {B}?

- topic: equal groups
  weight: 5
  pick:
    m: [necklaces/necklace/beads, pies/pie/apples, omelets/omelet/eggs, birdhouses/birdhouse/nails, bouquets/bouquet/roses, quilts/quilt/squares, kites/kite/sticks, smoothies/smoothie/strawberries, puppets/puppet/buttons, towers/tower/blocks, wreaths/wreath/pine cones, salads/salad/tomatoes, robots/robot/bolts, booklets/booklet/sheets of paper, scarves/scarf/balls of yarn, cakes/cake/cups of flour, mosaics/mosaic/tiles, benches/bench/boards, pizzas/pizza/olives, costumes/costume/feathers]
  state: |
    each = 2..15
    n = 2..20
    used = n * each
    left = 2..40
    had = used + left
    mins = 5..50
  shuffle: [[2, 3]]
  story: |
    1 {A} is making {m} [for a fair|for {A.his} friends|to sell|this weekend|].
    1 {A} [loves|has learned how] to make {m}.
    2 It takes {each} {m.3} to make [one|a|each] {m.2}.
    2 [Each|Every|One] {m.2} [needs|takes|uses|requires|calls for] {each} {m.3}.
    2 {A.he} [uses|needs] {each} {m.3} [for every|for each|per] {m.2}.
    2 Each {m.2} takes the same number of {m.3}.
    3 -
    3 -
    3 {A.he} [starts with|has] {had} {m.3}.
    3 Each {m.2} takes {mins} minutes to finish.
  ask: |
    used: How many {m.3} [does|will] {A} [need|use] [for|to make] {n} {m}?
    used: {A} makes {n} {m}. How many {m.3} [does {A.he} use|are used]?
    n: How many {m} can [{A} make|be made] [with|from|out of] {used} {m.3}?
    n: {A} uses up {used} {m.3}. How many {m} does {A.he} make?
    n: When {A} stops, {left} {m.3} are left. How many {m} has {A.he} made?
    each: If {n} {m} take {used} {m.3}, how many {m.3} [go into|are needed for] [one|each] {m.2}?
    each: After making {n} {m}, {A} has {left} {m.3} left. How many {m.3} went into each?
    left: How many {m.3} will be left after {A} makes {n} {m}?
    had: {A} makes {n} {m} and has {left} {m.3} to spare. How many {m.3} did {A.he} begin with?

- topic: equal groups
  weight: 4
  pick:
    r: [chairs/hall/set up, desks/classroom/lined up, trees/orchard/planted, cars/lot/parked, seats/theater/installed, tiles/kitchen/laid, cabbages/garden/planted, cans/display/stacked, stamps/album/arranged, lockers/gym/placed, solar panels/field/mounted, tents/campground/pitched, pictures/gallery/hung, dancers/studio/lined up]
  state: |
    rows = 2..20
    each = 3..25
    total = rows * each
    extra = 2..9
    allrows = rows + extra
    added = extra * each
    later = allrows * each
  shuffle: [[2, 3]]
  story: |
    1 The {r} in a {r.2} [are|were] {r.3} in equal rows.
    1 {A} {r.3} {r} in [neat|straight|] rows of the same length.
    1 Some {r} are arranged in an array.
    2 There are {rows} rows.
    2 The {r} [form|make|fill] {rows} rows.
    2 There are {total} {r} [in all|altogether|].
    2 The {total} {r} make {rows} rows.
    3 [Each|Every] row [has|contains|is made of] {each} {r}.
    3 There are {each} {r} [in a|per|to a|across each] row.
    3 -
  ask: |
    total: How many {r} are there [in all|altogether|]?
    total: How many {r} are in the {rows} rows?
    rows: How many rows [are there|do the {r} make]?
    rows: If there are {each} in a row, how many rows are there?
    each: How many {r} are in [each|one|a] row?
    each: How long is each row?
    later: If {extra} more rows are added, how many {r} will there be?
    added: How many more {r} are needed to add {extra} more rows?
    allrows: How many rows will there be after {extra} more rows are added?

- topic: equal groups
  weight: 4
  pick:
    who: [friends/friend, cousins/cousin, students/student, neighbors/neighbor, classmates/classmate, guests/guest, teammates/teammate, grandchildren/grandchild, helpers/helper, campers/camper]
    x, y: "@things"
  state: |
    n = 2..20
    each = 2..15
    given = n * each
    kept = 2..40
    had = given + kept
    junk = 2..15
    ys = n * junk
  story: |
    1 {A} had {had} {x}.
    1 {A} had [some|a collection of|a big bag of] {x}.
    1 {A} [bought|brought] {x} for {A.his} {who}.
    2 {A.he} [gave|handed|sent] {each} {x} to each of {A.his} {n} {who}.
    2 {A.he} gave {n} {who} {each} {x} [each|apiece].
    2 Each of {A.his} {n} {who} [got|received|was given] {each} of them.
    2 {A.he} gave {each} to [each|every] {who.2}.
    2 {A.he} gave the same number to each of {n} {who}.
    2 {A.he} gave out {given} of them, {each} to each {who.2}.
    3 -
    3 -
    3 {A.he} also gave each {who.2} {junk} {y}.
    4 -
    4 [Afterwards|In the end] {A.he} had {kept} {x} left.
    4 {A.he} kept the [other|remaining|last] {kept} {x}.
  ask: |
    given: How many {x} did {A} give [away|out|to {A.his} {who}] [in all|]?
    given: How many {x} did the {who} [get|receive] altogether?
    kept: How many {x} [did {A} have left|were left for {A}|did {A} keep]?
    had: How many {x} did {A} have [at first|before giving any away|to begin with]?
    n: How many {who} [got|received] {x}?
    n: To how many {who} did {A} give {x}?
    each: How many {x} did each {who.2} [get|receive]?
    ys: How many {y} did {A} give away?

- topic: equal groups
  weight: 3
  pick:
    x: "@things"
    p, q: [small, large, red, blue, old, new, round, square, plastic, wooden]
    box: "@containers"
  state: |
    a = 2..9
    b = 2..9
    u = 2..20
    v = 2..20
    first = a * u
    second = b * v
    total = first + second
    gap = first - second
    n = a + b
  shuffle: [[1, 2]]
  story: |
    1 {A} has {a} {p} {box} with {u} {x} in each.
    1 Each of {A}'s {a} {p} {box} holds {u} {x}.
    1 {A} keeps {first} {x} in {p} {box}.
    2 {A} has {b} {q} {box} of {v} {x} each.
    2 There are {v} {x} in each of {A}'s {b} {q} {box}.
    2 {A} has {b} {q} {box}, each with the same number of {x}.
  ask: |
    total: How many {x} are in the {p} and {q} {box} [altogether|combined]?
    first: How many {x} are in the {p} {box}?
    second: How many {x} are in the {q} {box} in all?
    gap: How many more {x} are in the {p} {box} than in the {q} {box}?
    n: How many {box} does {A} have?
    v: If {A} has {total} {x} in all, how many are in each {q} {box.2}?
