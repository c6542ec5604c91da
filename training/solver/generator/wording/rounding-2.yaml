- topic: rounding
  pick:
    ev: [wedding, banquet, school dinner, reunion, chess night]
  state: |
    total = 15..180
    size = 4..12
    need = ceil(total / size)
    full = floor(total / size)
    last = total mod size
  shuffle: [[1, 2]]
  story: |
    1 {total} [guests|people] are coming to a {ev}.
    2 [Each|A] table [seats|has chairs for] {size}.
    2 At most {size} people can sit at one table.
  ask: |
    need: How many tables [are needed|must be set up] [so that everyone has a seat|to seat everybody|]?
    full: How many tables will be completely full if they are filled one by one?
    last: If every table but one is full, how many people sit at that one?

- topic: rounding
  pick:
    l: [bricks, chairs, boxes, logs, sacks, crates]
    v: [wheelbarrow, cart, truck, wagon, trailer]
  state: |
    total = 15..200
    size = 3..15
    need = ceil(total / size)
    last = total mod size
  shuffle: [[1, 2]]
  story: |
    1 {A} [has to|must] [move|haul|deliver] {total} {l}.
    2 {A}'s {v} [carries|can take|holds] {size} {l} [at a time|per trip].
  ask: |
    need: How many trips [will it take|must {A} make] [to move them all|]?
    need: What is the fewest loads {A} can do it in?
    last: If all the earlier loads are full, how many {l} are in the final load?

- topic: rounding
  pick:
    x: [photos, stamps, stickers, cards, postcards]
  state: |
    total = 15..250
    size = 4..12
    need = ceil(total / size)
    full = floor(total / size)
    last = total mod size
    free = size - last
  story: |
    1 [I am|{A} is|You are] putting {total} {x} in an album.
    2 [Each|A] page [holds|has spaces for] {size} {x}.
    2 {size} {x} fit on a page.
  ask: |
    need: How many pages [are needed|will be used] for all the {x}?
    need: On which page will the last one go?
    full: How many pages will be [full|completely covered]?
    last: How many {x} will be on the last page?
    free: How many empty spaces will the last page have?

- topic: rounding
  state: |
    total = 30..400
    size = 7..35
    need = ceil(total / size)
    last = total mod size
  shuffle: [[1, 2]]
  story: |
    1 {A}'s [book|novel] has {total} pages.
    2 {A} reads {size} pages [a|each|every] day.
  ask: |
    need: On which day will {A} finish the book?
    need: How many days will it take to finish, counting the last short day?
    last: How many pages will be left for the final day?

- topic: rounding
  pick:
    c: [ribbon/inches/bows, rope/feet/jump ropes, board/inches/shelves, wire/centimeters/hooks, cloth/yards/costumes]
  state: |
    total = 20..200
    size = 3..16
    most = floor(total / size)
    last = total mod size
  story: |
    1 {A} has {total} {c.2} of {c}.
    2 {A.he} is making {c.3} that take {size} {c.2} each.
    2 {A.he} cuts it into pieces {size} {c.2} long to make {c.3}, one piece for each.
  ask: |
    most: How many [whole|complete|] {c.3} can {A.he} make?
    last: How many {c.2} will be left [over|as scrap] after {A.he} makes as many as possible?
    last: How long is the leftover piece that is too short to use?

- topic: rounding
  pick:
    who: "@people"
    s: [relay, volleyball, quiz, rowing, tug-of-war]
  state: |
    total = 14..120
    size = 3..11
    most = floor(total / size)
    last = total mod size
    short = size - last
  shuffle: [[1, 2]]
  story: |
    1 {total} {who} [want to play|turn up for a contest|sign up].
    2 A {s} team [must have|needs] exactly {size} members.
  ask: |
    most: How many [full|complete] teams can be formed?
    last: How many {who} will [not be on a team|have to sit out] once all possible teams are made?
    short: How many more people are needed so that nobody is left without a team?

- topic: rounding
  pick:
    h: [tents/tent/campers, cabins/cabin/scouts, rooms/room/guests, kennels/kennel/dogs, tanks/tank/fish, pens/pen/sheep]
  state: |
    a = 8..60
    b = 5..40
    total = a + b
    size = 3..9
    need = ceil(total / size)
  story: |
    1 {a} {h.3} arrive in the morning and {b} more in the evening.
    1 There are {total} {h.3} to find room for.
    2 [No more than|Up to|At most] {size} can stay in [one|each] {h.2}.
    2 A {h.2} holds {size} {h.3}.
  ask: |
    need: How many {h} are needed [for all of them|]?
    need: What is the smallest number of {h} that will do?

- topic: rounding
  state: |
    had = 30..300
    bad = 2..15
    total = had - bad
    size = 6..12
    full = floor(total / size)
    last = total mod size
    need = ceil(total / size)
  story: |
    1 A farmer [collects|gathers] {had} eggs, but {bad} [are cracked|break] and are thrown away.
    1 The hens on {A}'s farm laid {total} eggs.
    2 The good eggs are packed in cartons of {size}.
    2 Each carton holds {size} eggs.
  ask: |
    full: How many full cartons can be [sold|packed]?
    last: How many eggs are left after the full cartons are packed?
    need: How many cartons does it take to hold every good egg?

- topic: rounding
  pick:
    s: [pizzas/pizza/slices, cakes/cake/pieces, melons/melon/wedges, pies/pie/slices]
  state: |
    n = 5..30
    each = 2..4
    total = n * each
    size = 6..12
    need = ceil(total / size)
  shuffle: [[1, 2]]
  story: |
    1 {n} children will each eat {each} {s.3} of {s.2}.
    1 {A} needs {total} {s.3} of {s.2} for a party.
    2 A {s.2} [has|is cut into] {size} {s.3}.
  ask: |
    need: How many whole {s} [must be bought|are needed] [to have enough|]?
    need: At least how many {s} should be ordered?

- topic: rounding
  pick:
    p: [paint/cans/can/square feet, grass seed/bags/bag/square yards, wallpaper/rolls/roll/square feet, varnish/tins/tin/square meters]
  state: |
    total = 100..900
    size = 15..90
    need = ceil(total / size)
  shuffle: [[1, 2]]
  story: |
    1 {A} has {total} {p.4} to cover with {p}.
    2 One {p.3} of {p} covers {size} {p.4}.
  ask: |
    need: How many {p.2} [must|should] {A} buy?
    need: If only whole {p.2} are sold, how many does {A} need?

- topic: rounding
  state: |
    total = 40..400
    size = 6..30
    need = ceil(total / size)
  shuffle: [[1, 2]]
  story: |
    1 {A} wants a [bike|tablet|guitar|skateboard] that costs {total} dollars.
    2 {A} [saves|can put aside|earns] {size} dollars [a|each|every] week.
  ask: |
    need: After how many [whole|] weeks will {A} have enough money?
    need: What is the least number of weeks {A} must save?

- topic: rounding
  pick:
    v: [elevator, ferry, ski lift, hot-air balloon, ride]
  state: |
    total = 15..150
    size = 4..16
    need = ceil(total / size)
    last = total mod size
  story: |
    1 {total} people are [in line|waiting] for the {v}.
    2 It [takes|can hold] [only|] {size} people at a time.
  ask: |
    need: How many times must it go so that everyone gets a turn?
    last: If it is full every time but the last, how many people go last?

- topic: rounding
  pick:
    l: [juice/ounces/glasses, water/liters/jugs, honey/ounces/jars, flour/pounds/bags, oil/liters/bottles]
  state: |
    total = 20..200
    size = 3..12
    full = floor(total / size)
    last = total mod size
    need = ceil(total / size)
  story: |
    1 [We have|There are|A cook has] {total} {l.2} of {l}.
    2 It is poured into {l.3} that hold {size} {l.2} each.
  ask: |
    full: How many {l.3} can be filled [completely|to the brim]?
    last: How many {l.2} remain when no more {l.3} can be filled?
    need: How many {l.3} are needed to hold all of it?

- topic: rounding
  pick:
    x: [chairs, plants, tiles, cans, trophies]
  state: |
    total = 20..200
    size = 4..14
    full = floor(total / size)
    last = total mod size
    short = size - last
  story: |
    1 {A} [arranges|sets out|lines up] {total} {x} in rows of {size}.
    1 {total} {x} are placed {size} to a row.
  ask: |
    full: How many [complete|full] rows are there?
    last: How many {x} are in the [incomplete|short|unfinished] row?
    short: How many more {x} would complete the last row?

- topic: rounding
  state: |
    total = 20..200
    size = 5..15
    need = ceil(total / size)
  shuffle: [[1, 2]]
  story: |
    1 {total} [children|pupils] are going [to a museum|swimming|on a hike].
    2 There must be one adult for every {size} children or part of that number.
    2 One adult may look after no more than {size} children.
  ask: |
    need: [At least how|How] many adults [are needed|must go along]?

- topic: rounding
  pick:
    x: "@things"
  state: |
    packs = 2..9
    size = 5..24
    total = packs * size
    n = 3..11
    each = floor(total / n)
    last = total mod n
  story: |
    1 {A} [buys|opens] {packs} packs of {size} {x}.
    2 {A.he} shares them equally among {n} friends and keeps only the ones that cannot be shared.
    2 {A.he} deals them out evenly to {n} friends, as far as they will go.
  ask: |
    each: How many {x} does each friend get?
    last: How many {x} are left [over|for {A}]?

- topic: rounding
  pick:
    t: [songs/song/minutes/a lesson, episodes/episode/minutes/a flight, games/game/minutes/recess, laps/lap/minutes/practice]
  state: |
    total = 25..180
    size = 3..22
    most = floor(total / size)
    last = total mod size
  shuffle: [[1, 2]]
  story: |
    1 {A} has {total} minutes for {t}.
    2 Each {t.2} [lasts|takes] {size} minutes.
  ask: |
    most: How many [whole|complete] {t} can {A} [fit in|finish]?
    last: How many minutes are left after as many whole {t} as possible?

- topic: rounding
  pick:
    x: [stamps, bottle caps, box tops, stars]
    z: [a free drink, a prize, a movie ticket, a badge]
  state: |
    total = 14..150
    size = 4..15
    most = floor(total / size)
    last = total mod size
    short = size - last
  story: |
    1 [You get|Children earn] {z} for every {size} {x}.
    1 {size} {x} can be traded for {z}.
    2 {A} has [collected|saved] {total} {x}.
  ask: |
    most: How many rewards can {A} claim?
    last: How many {x} will {A} still have after claiming every reward {A.he} can?
    short: After trading in all {A.he} can, how many more {x} does {A} need for the next reward?

- topic: rounding
  pick:
    h: [shelves/shelf/books, racks/rack/bikes, trays/tray/cookies, discs/disc/songs, hooks/hook/keys]
  state: |
    total = 20..300
    size = 6..25
    need = ceil(total / size)
    last = total mod size
    junk = 2..12
  story: |
    1 A {h.2} can [take|hold] [up to|] {size} {h.3}.
    2 {A} has {total} {h.3}.
    2 Over {junk} weeks {A} has ended up with {total} {h.3}.
  ask: |
    need: How many {h} does {A} need [for all of them|]?
    need: Find the least number of {h} that will hold the {h.3}.
    last: If {A} fills each {h.2} before starting the next, how many {h.3} does the last one get?
