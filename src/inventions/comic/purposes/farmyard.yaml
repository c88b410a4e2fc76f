skills: [Farming, Gardening, Naturalist, Animal Handling, Biology, Herb Lore]

purposes:
  - id: season-hurrier
    line: Grows a field of crops in a minute, rain and frost and all
    yes: outdoors nature weather
    no: people things moves harm sound fools user crowd far obey hard show fight doctor travel law sleep home stage
    use: A farming aid, for bringing on crops.
    truth: >-
      It runs one small plot through a whole growing season in a minute, frosts and all. It was built to win a marrow
      competition. The winner was disqualified, and the marrow is now a village.
    primary: >-
      Gives the plants within 3 yards a year's growth each minute, for up to twenty minutes a day. The soil is then
      spent. Animals get only the hair and nails.
    statistics: Plants within 2 hexes grow a year each minute, for up to twenty minutes a day. The soil is then spent.
    effect: >-
      The victim grows a year's hair and nails, and every seed in their clothes comes up. They are at -3 DX until
      pruned, and lose 1d FP.
    activation: >-
      Spring arrives with a thump. Grass shoots up to the waist, somebody's staff bursts into blossom, and by the time
      that anyone has sneezed it is autumn.
    secondary:
      - Ripens a basket of fruit, or a cheese, in ten seconds
      - Keeps frost off an acre for a night
      - Shows a seed as the ghost of the plant that it will be
    serendipity: >-
      An acorn in the right crack will open any wall in a quarter of an hour, and provide a way of climbing it.
    clues:
      - A seed stuck to your boot has put out two leaves. It encourages things to grow.
      - It turns warm, then hot, then damp, then cold, about once a minute. It has a year of its own.
      - Your fingernails need cutting, on the hand that touched it. Time runs faster close by.
      - A faded rosette is stuck to it, for "Largest in Show". It gave somebody an unfair harvest.
    skills: [Gardening, Bioengineering, Alchemy, Chemistry, Weather Sense, Astronomy, Weird Science]
    class: biologist

  - id: sheepdog
    line: Herds a whole flock of sheep off the hills and into a pen
    yes: moves outdoors crowd nature
    no: people things harm sound fools user weather body hard show air fight doctor travel law sleep home stage
    use: A herdsman's aid.
    truth: >-
      A sheepdog, without the dog. Any creature that strays feels something low and keen just behind its ankles, and
      thinks better of it. It counts all things that go about in groups as sheep, and once penned a synod.
    primary: >-
      Drives up to 200 creatures within 100 yards into a bunch and moves them where the user whistles. Animals resist
      with Will-4, and people with Will.
    statistics: >-
      Herds up to 200 creatures within 50 hexes to wherever the user whistles. An animal resists with a tough MSTR roll,
      and a persona with a normal one.
    effect: >-
      Something nips the victim's heels for 1d-3 cutting, and runs them into the nearest corner. It keeps them there for
      2d minutes.
    activation: >-
      Something unseen goes round the party at great speed, panting. Everybody finds that they are standing in a tight
      bunch, facing a gap.
    secondary:
      - Counts a flock or a crowd at a glance, and says who is missing
      - Cuts one chosen creature out of a group
      - Growls when anything that eats meat comes within 200 yards
    serendipity: It can herd fish into a net, midges out of a tent and, on a still day, smoke.
    clues:
      - The ants near it are all standing in one tight group. It gathers creatures together.
      - Step away from the others, and your ankles feel watched. It does not like stragglers.
      - Whistle, and it is all attention. Whistle twice, and the attention goes round to the left. It takes signals.
      - It counts the party over and over, and is getting sleepy. It is used to looking after a flock.
    skills: [Animal Handling, Riding, Teamster, Lasso, Leadership, Mimicry, Veterinary, Tracking]
    class: nomad

  - id: cloud-rustler
    line: Drags distant clouds across the sky to rain on crops
    yes: things moves outdoors far nature weather air
    no: people harm sound fools user crowd obey body hard show fight doctor travel law sleep home stage
    use: A farming aid, for watering the land.
    truth: >-
      A cloud rustler. It ropes any cloud in sight, drags it over its owner's fields and wrings it out. Two valleys went
      to war over it, and the dry one won, because the other's powder was damp.
    primary: >-
      Hauls in any visible cloud in 3d minutes, and makes it rain as hard as the user likes on anything from a flowerpot
      to a square mile. It can do nothing with a clear sky.
    statistics: >-
      Fetches any cloud in sight in 3d6 minutes, and rains it on anything from one hex to a square kilometre. It can do
      nothing with a clear sky.
    effect: >-
      A cloud the size of a pillow follows the victim for 1d hours, raining. Once, when they least expect it, it strikes
      them for 1d-2 burning.
    activation: >-
      A small, struggling cloud is dragged in backwards and wrung out over the party. More can be seen approaching,
      against the wind.
    secondary:
      - Tethers a cloud overhead for shade, all day
      - Brings one down to the ground, as 50 yards of thick fog
      - Tugs towards the nearest fresh water, above or below ground
    serendipity: >-
      A big cloud in a high wind pulls harder than it does. Someone who holds on tight can be towed across a county.
    clues:
      - The steam of your breath bends towards it, and drips. It draws vapour in.
      - It jerks upwards now and then, like a rod with a fish on. It has hold of something in the sky.
      - It smells of the first drops on a dusty road. It was wanted in dry weather.
      - A tiny wisp floats by it, with a brand on its flank. It was used to steal something from the neighbours.
    skills: [Meteorology, Weather Sense, Lasso, Fishing, Survival, Airshipman]

  - id: scarecrow
    line: Guards a cornfield by conjuring fake horrors for the crows
    yes: fools outdoors nature show
    no: people things moves harm sound user far weather obey body hard air fight doctor travel law sleep home stage
    use: A farming aid, for keeping off pests.
    truth: >-
      A scarecrow that finds out what each trespasser fears most, and is that. Crows see an owl, rabbits a stoat, and
      boys their mothers. It worked so well that nobody could be got to bring in the harvest.
    primary: >-
      Any creature that comes within 20 yards sees its worst fear, and must make a Fright Check at -4 or keep away. The
      user may excuse up to six by name.
    statistics: >-
      Any creature that comes within 10 hexes must make a hard MSTR roll, or flee for 1d10 units. The user may excuse up
      to six by name.
    effect: >-
      The victim sees what they dread most, wearing an old hat. Roll a Fright Check at -5. Everyone else gets a glimpse,
      and may bring it up later.
    activation: >-
      Every bird for a mile leaves at once. Something tall is standing at the edge of everybody's eye, and no two people
      are screaming about the same thing.
    secondary:
      - Keeps slugs, flies and mice out of a barn or a tent
      - Tells the user what one creature in sight is afraid of
      - Keeps a tally of all that came near in the night, and how fast they left
    serendipity: Turned right down, it cures hiccups at once, and will get a full day's speed out of the laziest mule.
    clues:
      - Not one insect will come within a yard of it. It keeps living things away.
      - From the corner of your eye it looks like something from your childhood. It knows what upsets you.
      - No two of you agree on the shape of its shadow. It shows each watcher something different.
      - There is one black feather stuck to it, which has turned white at the tip. It was set out against birds.
    skills: [Farming, Intimidation, Psychology, Traps, Falconry, Disguise, Hypnotism]

  - id: beast-interpreter
    line: Translates what a farm animal says
    yes: sound nature
    no: people things moves harm fools outdoors user crowd far weather obey
      body hard show air fight doctor travel law sleep home stage
    use: A stockman's aid, for understanding animals.
    truth: >-
      An interpreter for livestock, built so that a farmer could ask where it hurt. It works perfectly in both
      directions. The farmer listened for one afternoon, apologised to everybody and went into turnips.
    primary: >-
      Translates between the user and any animal within 5 yards, giving +4 to Animal Handling, Riding and Veterinary.
      The animal is no cleverer than before, and may lie.
    statistics: >-
      The user can talk with any animal within 3 hexes, and CHA rolls to sway it are one step easier. It keeps its own
      INT, and may lie.
    effect: >-
      The victim is translated into Goose for 1d hours. They can say nothing else, and any real goose will be deeply
      offended by it.
    activation: >-
      The air fills with tiny voices. The birds are all shouting threats, the flies are delighted with everything, and
      somebody's fleas are discussing a move.
    secondary:
      - Calls every animal of one kind within a mile, with a promise of dinner
      - Tells an animal's age, health and opinion of its last owner
      - Gives a rough idea of what a plant wants, which is usually light
    serendipity: It also works on babies, drunks and very senior officers.
    clues:
      - A fly lands on it, and a tiny voice says "Mine". It puts words to things that have none.
      - You speak, and it follows with a low moo of about the same length. It passes messages on.
      - It has been licked all over by something with a very large tongue. Animals were glad of it.
      - Mention bacon, and it hesitates, as if looking for a tactful way to put it. It speaks for both sides.
    skills: [Animal Handling, Veterinary, Linguistics, Mimicry, Riding, Falconry, Diplomacy]
    class: veterinarian

  - id: stump-puller
    line: Rips trees out of a field and fires them into the sky
    yes: moves harm outdoors nature air
    no: people sound fools user crowd weather obey body hard show fight doctor travel law sleep home stage
    use: A tool for clearing land, and dangerous to stand near.
    truth: >-
      A weeder for new farmland. Whatever is rooted in the chosen spot goes straight up, very fast, whether it is a
      dandelion or an oak. Where things come down was felt to be a matter for the next farm.
    primary: >-
      Hurls one thing of up to five tons that has stood still for ten seconds, within 10 yards, 1d×10 yards into the
      air. It lands 2d yards away in a random direction.
    statistics: >-
      Hurls up to 5 tonnes into the air, if it is within 5 hexes and has stood still for 5 units. It lands 1d6 hexes
      away, for 3d6 damage.
    effect: >-
      The victim has stood still too long, and is weeded. They go 4 yards up, and come down for 2d crushing, with the
      soil shaken off.
    activation: >-
      With a noise like an enormous cork, everything that was standing still leaves the ground. There is a short,
      peaceful interval before it all comes back.
    secondary:
      - Lifts a whole row of potatoes, and drops them in a sack
      - Turns over a strip of ground 30 yards long and a foot deep
      - Makes a neat hole for a fence post, with a pop
    serendipity: At its gentlest, with a haystack to aim for, it will put a person over any castle wall.
    clues:
      - A blade of grass beside it shoots into the air, root and all. It takes things out of the ground.
      - Stand still near it, and your heels begin to lift. It goes for whatever stays in one place.
      - A clod lands nearby, though nobody has thrown one for some time. It sends things a long way up.
      - It growls at anything with roots, and loudest at trees. It was made to clear a field.
    skills: [Farming, Artillery, Explosives, Engineer, Lifting, Mechanic, Prospecting]
    weapon: 3d6
