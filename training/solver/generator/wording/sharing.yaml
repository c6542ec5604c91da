- topic: sharing
  weight: 5
  pick:
    x, y: "@foods"
    who: [friends/friend, children/child, students/student, cousins/cousin, guests/guest, players/player, scouts/scout, neighbors/neighbor, workers/worker, hikers/hiker, sisters/sister, classmates/classmate]
  state: |
    n = 2..15
    each = 2..20
    total = n * each
    yeach = 2..12
    ys = n * yeach
    pile = total + ys
    both = each + yeach
  shuffle: [[2, 3]]
  story: |
    1 -
    1 It is [snack time|the last day of school|the day of the picnic].
    1 {A} is [having a party|planning a treat|in charge of snacks].
    2 {A} [has|made|bought|brought] {total} {x} [to share|for some {who}|to hand out].
    2 There are {total} {x} [on the table|in a basket|].
    2 {A} has {total} {x} and {ys} {y}.
    2 There are {ys} {y} and {total} {x} to [share|give out].
    3 -
    3 -
    3 There are {n} {who} [waiting|in the room|].
    4 Everything is [shared|divided|split] [equally|evenly] among {n} {who}.
    4 {n} {who} [share|split] the food [equally|evenly|fairly].
    4 Each of the {who} [gets|takes|is given] {each} {x}, and none are left.
    4 The {x} are all handed out, {each} [to each|per] {who.2}.
    4 The {who} will all get the same amount.
  ask: |
    each: How many {x} [does|will|should] each {who.2} [get|receive|have]?
    each: What is each {who.2}'s share of the {x}?
    each: How many {x} is that [per {who.2}|apiece|for each {who.2}]?
    each: If there are {n} {who}, how many {x} does each one get?
    n: How many {who} [are there|get {x}|share the {x}]?
    n: Among how many {who} are the {x} shared?
    n: If each {who.2} gets {each} {x}, how many {who} can be served?
    yeach: If the {y} are shared equally, how many {y} does each {who.2} get?
    pile: How many {x} and {y} are there in all?
    none: Which {who.2} is the hungriest?

- topic: sharing
  weight: 6
  pick:
    x, y: "@things"
    box: "@containers"
    gone: [gave away/give away, lost/lose, sold/sell, threw out/throw out, set aside/set aside, donated/donate, used/use, took out/take out]
  state: |
    n = 2..12
    each = 2..15
    rest = n * each
    out = 2..50
    had = rest + out
    junk = 2..50
  story: |
    1 {A} [had|collected|bought|owned|found] {had} {x}.
    1 While [cleaning {A.his} room|packing for a move|sorting a closet], {A} [found|counted] {had} {x}.
    1 {A} had {had} {x} and {junk} {y}.
    1 {A} had [some|a lot of|a pile of] {x}.
    2 {A.he} {gone} {out} [of the|] {x}.
    2 [First|Before packing,] {A.he} {gone} {out} {x}.
    2 {A.he} {gone} [some|a few] of the {x}.
    3 {A.he} [put|packed|placed] the [rest|remaining {x}|other {x}] into {box} with {each} in each [{box.2}|].
    3 {A.he} [divided|split|shared] the [rest|remaining {x}|ones that were left] [equally|evenly] [among|between|into] {n} {box}.
    3 The [rest|leftover {x}] went into {box} of {each}.
    3 The rest were packed {each} to a {box.2}.
    3 The remaining {x} [filled|were just enough for] {n} {box} with {each} in each.
    3 Then {A.he} put the same number of the remaining {x} in each of {n} {box}.
  ask: |
    n: How many {box} did {A} [use|need|fill]?
    n: How many {box} [were filled|did that make]?
    each: How many {x} [went into|were in|did {A} put in] each {box.2}?
    each: Find the number of {x} in one {box.2}.
    rest: How many {x} [did {A} put in|went into] the {box} [in all|altogether]?
    had: How many {x} did {A} have [at first|to begin with|originally]?
    out: How many {x} did {A} {gone.2}?

- topic: sharing
  weight: 5
  pick:
    x: "@fruits"
    box: [baskets/basket, bags/bag, crates/crate, boxes/box, bowls/bowl, buckets/bucket, trays/tray]
  state: |
    n = 2..12
    each = 3..15
    total = n * each
    a = 2..total
    b = total - a
    junk = 2..9
  story: |
    1 -
    1 {A} and {B} [went to a farm|spent the day at an orchard|helped with the harvest].
    1 {A} and {B} worked at a farm for {junk} hours.
    2 {A} [picked|gathered|collected] {a} {x} and {B} picked {b} [{x}|].
    2 {B} picked {b} {x}. {A} picked {a}.
    2 {A} picked {a} {x}, and {B} picked some too.
    2 Together {A} and {B} picked {total} {x}, of which {B} picked {b}.
    3 They [put them together and|combined their {x} and|] [divided|split|shared] them [equally|evenly] among {n} {box}.
    3 They packed all the {x} in {box} of {each}.
    3 All the {x} went into {box}, {each} [to a|per|in each] {box.2}.
    3 Their {x} exactly filled {n} {box} holding {each} each.
  ask: |
    n: How many {box} did they [fill|need|use]?
    each: How many {x} [were|went] in each {box.2}?
    each: How many {x} did they put in one {box.2}?
    total: How many {x} did they pick [in all|together]?
    b: How many {x} did {B} pick?
    a: How many {x} did {A} pick?

- topic: sharing
  weight: 5
  pick:
    who: "@people"
    g: [teams/team/on, groups/group/in, vans/van/in, tables/table/at, lines/line/in, cabins/cabin/in, boats/boat/in, rows/row/in, tents/tent/in, rooms/room/in]
    ev: [a field day, a trip, summer camp, a quiz night, a club outing, a workshop, a tournament]
  state: |
    n = 2..12
    each = 2..12
    came = n * each
    away = 2..20
    listed = came + away
    junk = 2..9
  story: |
    1 {listed} {who} [signed up for|were invited to|were expected at] {ev}.
    1 There were {listed} {who} on the list for {ev}.
    1 {A} [invited|expected] {listed} {who} for {ev}.
    1 [Some|Many] {who} signed up for {ev}.
    2 {away} of them [did not show up|stayed home|were sick|could not come|dropped out].
    2 [However|Sadly], {away} [never came|canceled|were absent].
    2 Only {came} of them came.
    2 A few of them did not come.
    3 -
    3 -
    3 The event lasted {junk} hours.
    4 [The rest|Those who came|The {who} who turned up] were [split|divided] [equally|evenly] [among|between] {n} {g}.
    4 Those who came were placed {g.3} {g} of {each}.
    4 There were {each} {who} {g.3} each {g.2}.
    4 The ones who came filled {n} {g}, with {each} {g.3} each.
  ask: |
    n: How many {g} [were there|were needed|did they fill]?
    each: How many {who} were {g.3} each {g.2}?
    each: How [big|large] was the group {g.3} each {g.2}?
    came: How many {who} [came|showed up|took part]?
    away: How many {who} [did not come|were missing]?
    listed: How many {who} [had signed up|were expected]?

- topic: sharing
  weight: 4
  pick:
    x: "@things"
    box, bag: "@containers"
    who: [friends/friend, students/student, children/child, cousins/cousin, winners/winner]
  state: |
    n = 2..9
    share = 2..12
    total = n * share
    packs = 2..8
    size = total / packs
    junk = 2..20
  story: |
    1 {A} [has|buys|opens] {packs} {box} of {x}. [Each|Every] {box.2} [has|holds] {size} {x}.
    1 {A} gets {packs} {box} with {size} {x} in each.
    1 There are {size} {x} in a {box.2}, and {A} has {packs} {box}.
    1 {A} has {packs} equal {box} of {x}.
    1 {A} has some {box} with {size} {x} apiece.
    2 -
    2 -
    2 Each {box.2} costs {junk} dollars.
    3 {A.he} [shares|divides|deals out] all the {x} [equally|evenly] among {n} {who}.
    3 {A.he} gives them all away, {share} to each of {A.his} {who}.
    3 That is just enough to give {n} {who} {share} {x} each.
  ask: |
    share: How many {x} does each {who.2} [get|receive]?
    n: How many {who} get {x}?
    total: How many {x} does {A} [give out|hand out] in all?
    packs: How many {box} does {A} [have|use]?
    size: How many {x} [are|come] in each {box.2}?

- topic: sharing
  weight: 4
  pick:
    x, y: "@things"
    g: [groups/group, piles/pile, sets/set, stacks/stack, bundles/bundle, rows/row, heaps/heap]
  state: |
    n = 2..30
    each = 2..30
    total = n * each
    yeach = 2..20
    ys = n * yeach
    junk = 2..90
  shuffle: [[1, 2]]
  story: |
    1 [I have|You have|We have|There are|A class has|A store has] {total} {x}.
    1 A collection [has|contains] {total} {x} and {ys} {y}.
    1 A collection [has|contains] {ys} {y} and {total} {x}.
    1 A collection has some {x} and {junk} {y}.
    2 -
    3 The {x} are [organized|sorted|arranged|separated|divided] into {n} [equal|same-size] {g}.
    3 The {x} are [put|organized|sorted|divided] into {g} of {each}.
    3 The {x} make {n} {g} of {each}.
    3 The {x} are to be put in {g} with {each} in [each|every] {g.2}.
  ask: |
    each: How [big|large] is each {g.2} [of {x}|]?
    each: How many {x} [are|will be|must go] in each {g.2}?
    each: What is the size of one {g.2}?
    n: How many {g} [are there|can be made|will there be|are formed]?
    n: Find the number of {g}.
    total: How many {x} are there [in all|]?
    yeach: If the {y} are spread evenly over the same {g}, how many {y} go in each?

- topic: sharing
  weight: 5
  pick:
    t: [read/pages/book, solve/problems/workbook, address/envelopes/mailing, paint/boards/fence, sew/patches/quilt, grade/papers/stack, lay/bricks/wall, type/pages/report, learn/lines/play, wrap/gifts/order, plant/bulbs/flower bed, place/pieces/puzzle]
    p: [days/day, hours/hour, weeks/week, evenings/evening]
  state: |
    n = 2..14
    each = 2..25
    rest = n * each
    done = 3..90
    total = rest + done
  story: |
    1 {A} [has to|needs to|must|wants to] {t} {total} {t.2} [to finish a {t.3}|].
    1 {A}'s {t.3} has {total} {t.2} to {t}.
    1 {A} has a lot of {t.2} to {t}.
    2 {A.he} has [already|] [finished|done|completed] {done} [of them|{t.2}].
    2 {done} of the {t.2} are already done.
    2 {A.he} has done some and has {rest} to go.
    3 [From now on|For the rest,] {A.he} [will|plans to|can] {t} {each} {t.2} [a|each|per|every] {p.2}.
    3 {A.he} wants to spread the rest evenly over {n} {p}.
    3 {A.he} has {n} {p} left and will do the same number each {p.2}.
    3 At {each} {t.2} a {p.2}, the rest will take {A.him} {n} {p}.
  ask: |
    n: How many [more|] {p} will it take {A.him} to finish?
    n: In how many {p} will {A} be done?
    each: How many {t.2} [must|should] {A} {t} [each|per] {p.2}?
    rest: How many {t.2} does {A} still have to {t}?
    total: How many {t.2} is the whole job?
    done: How many {t.2} has {A} already finished?
