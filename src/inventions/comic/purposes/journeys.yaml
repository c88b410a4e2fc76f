skills: [Navigation, Hiking, Survival, Cartography, Driving, Seamanship]

purposes:
  - id: road-pleater
    line: Folds up the road, so that one stride crosses a mile
    yes: things outdoors travel
    no: people harm sound fools user crowd nature weather obey body hard show air fight doctor law sleep home stage
    use: A way of shortening journeys.
    truth: >-
      A postman's short cut. It gathers the road ahead into pleats, so that one stride crosses a mile, and lets it out
      again behind. People who lived along the route got used to it, and kept their crockery in straw.
    primary: >-
      For ten paces a day, each step along a road or path covers up to a mile. Anyone holding on comes too. Roll DX at
      the last step, or arrive lying down.
    statistics: >-
      For ten paces a day, each step along a road covers up to 2 km, for the user and anyone holding on. Arriving
      upright takes a normal DEX roll.
    effect: >-
      One of the victim's feet takes a step of 40 yards, and the rest catches up. 1d crushing, and they are at half Move
      for an hour.
    activation: >-
      The horizon rushes up like a pulled tablecloth. For a moment there is a distant cow at everybody's elbow, looking
      just as surprised.
    secondary:
      - Lets out 10 yards of road to 100, for anyone who is following
      - Brings a view up to 5 miles off close enough to read a signpost
      - Tells the exact distance to any place that has an address
    serendipity: >-
      Anything left inside a pleat stays there, out of the world, until the same stretch of road is gathered again.
    clues:
      - The ground in front of it has fine creases, like an ironed shirt. It does something to the land.
      - You reach for it, and your hand arrives too soon. Distances are shorter near it.
      - For a moment you smell a bakery that must be miles away. It brings far places close.
      - It is restless on a path and sulks on open ground. It needs a road to work with.
    skills: [Navigation, Running, Mathematics, Physics, Jumping, Body Sense, Sewing]

  - id: downhill
    line: Tilts any road, so that carts roll downhill both ways
    yes: things moves outdoors travel
    no: people harm sound fools user crowd far nature weather obey body hard show air fight doctor law sleep home stage
    use: An aid to transport, for anything on wheels.
    truth: >-
      A carter's friend, which makes every road run downhill, there and back. It was banned when two of them met on a
      level road and it took a week to get everybody out of the dip.
    primary: >-
      Tilts gravity by up to 20 degrees in any direction within 5 yards, and moves with its bearer. Carts roll at Move 8
      unpulled, and a day's march is doubled.
    statistics: >-
      Tilts the ground within 3 hexes of its bearer. Carts roll unpulled at 8 hexes a unit, and a day's march goes twice
      as far.
    effect: >-
      For the victim alone, the ground is a steep hill. They tumble 3d yards along the level, for 1d crushing, and must
      crawl back up.
    activation: >-
      Nothing looks any different, but everything loose starts rolling the same way. The party leans, staggers and
      breaks into an unwilling trot.
    secondary:
      - Makes every approach to the camp uphill, halving an attacker's Move
      - Keeps a bed or a bowl of soup level in any storm
      - Makes a wall lean like a staircase, for +5 to Climbing
    serendipity: >-
      Set beside a ring of guttering, it makes water run downhill all the way round, and will turn a small mill for ever.
    clues:
      - The water in your flask lies at a slant. It has its own idea of what is level.
      - Walking away from it is easy, and walking back makes you puff. It favours one direction.
      - A pebble rolls past it, on flat ground, gathering speed. It moves things without pushing them.
      - It smells of axle grease and hot brakes. Its owners had more trouble stopping than starting.
    skills: [Teamster, Bicycling, Skiing, Freight Handling, Physics, Climbing]

  - id: ford-maker
    line: Makes a river firm enough to walk across
    yes: things outdoors weather travel
    no: people moves harm sound fools user crowd far nature obey body hard show fight doctor law sleep home stage
    use: A way of crossing water.
    truth: >-
      A pilgrim's ford. It makes water as firm as a mattress for a few paces around, so that its bearer can walk over
      rivers and small seas. The ferrymen's guild bought up all the others, and could not get them to sink.
    primary: >-
      Makes any liquid within 3 yards firm enough to bear a loaded horse, for up to six hours a day. Waves still move,
      and rough water takes a DX roll each minute.
    statistics: >-
      Any liquid within 2 hexes bears up to a tonne, for six hours a day. Rough water takes a normal DEX roll each
      minute.
    effect: >-
      Every drop on or in the victim thickens for a moment. Lose 1d FP and be stunned for 1d seconds; their canteen has
      to be eaten with a spoon.
    activation: >-
      Every puddle and drink sets like jelly, and the damp in the air comes bouncing down in beads. Somewhere, a duck
      lands hard.
    secondary:
      - Tells the depth of any water, and the size of the largest thing in it
      - Dries a soaked traveller in one shake
      - Cuts water into blocks that stay solid for a day
    serendipity: Heavy rain is just firm enough to climb, for someone who is quick and does not look down.
    clues:
      - A drop of water bounces off it and rolls away like a pea. It changes how liquids behave.
      - Your finger leaves a dent in a nearby puddle. It makes soft things bear weight.
      - It smells of the open sea, but only of the top. It goes over and not through.
      - A tiny picture on it shows some fish looking up at a pair of feet. It was for people without a boat.
    skills: [Hiking, Boating, Swimming, Skating, Light Walk, Fishing, Chemistry, Scuba]
    class: nomad

  - id: way-home
    line: Whisks you home from the far side of the world
    yes: people moves user far travel
    no: things harm sound fools outdoors crowd nature weather obey body hard show fight doctor law sleep home stage
    use: An explorer's means of escape.
    truth: >-
      An explorer's way out. At a word, it snatches its holder back to wherever they last had a proper night's sleep.
      Its owner discovered the same waterfall eleven times, and was never more than a scream from breakfast.
    primary: >-
      Once a week, teleports the user and up to five people holding hands to the last bed in which the user slept eight
      hours, at any distance. It does not check whether the bed is free.
    statistics: >-
      Once a week, sends the user and five others to the last bed in which she slept a whole night, at any distance. It
      takes one unit, and the bed may be occupied.
    effect: >-
      The victim is snatched back to where they stood a minute ago, and a yard above it. 1d-2 crushing, and roll HT or
      be nauseated for ten minutes.
    activation: >-
      There is a twang. Everyone is back where they were a minute ago, and walks up again, and there is a twang.
    secondary:
      - Tugs towards the place where its holder was born
      - Sends home a parcel of up to 2 lbs., which lands on the pillow
      - Retraces the day's route as a glowing thread, for an hour
    serendipity: Someone who can manage to sleep in a bank vault or a royal bedchamber need only get in once.
    clues:
      - You feel a slight pull between the shoulders, back the way you came. It keeps you tied to somewhere.
      - It smells exactly like the last pillow you slept on. It takes note of where people rest.
      - Scream, and it tenses like a stretched bowstring. It was meant for use in a great hurry.
      - A beetle walks away from it, blinks out, and starts again from the same spot. It undoes journeys.
    skills: [Navigation, Body Sense, Escape, Parachuting, Area Knowledge, Weird Science, Dreaming]

  - id: spare-wind
    line: Bottles gales, to blow a becalmed ship across the sea
    yes: things moves outdoors weather travel
    no: people harm sound fools user crowd nature obey body hard show fight doctor law sleep home stage
    use: A sailor's aid, and dangerous ashore.
    truth: >-
      A ship's spare wind. It swallows gales when they are not wanted and lets them out in a calm. It was last filled in
      a hurricane that had a name, and the hurricane has not forgiven anybody.
    primary: >-
      Blows anything from a breeze to a gale in a 30-yard cone, enough to drive a ship for three days. At full strength,
      roll ST-4 each second or be bowled 1d yards.
    statistics: >-
      Drives a ship for a day, or blows a gale down a cone 15 hexes long for 2d8 damage. Anyone in it who fails a hard
      PSTR roll is bowled 1d4 hexes.
    charges: 3
    effect: The victim gets one second of hurricane, with a herring in it. 1d+1 crushing, and they are thrown 2d yards.
    activation: >-
      A full gale arrives from nowhere, with spray, slates and a furious gull. Everything that is not tied down leaves
      in the same direction.
    secondary:
      - Swallows the wind for 100 yards around, leaving a dead calm
      - Gives a day's warning of storms, by grumbling
      - Supplies fresh sea air for six people in a sealed room
    serendipity: With a stout tablecloth held by the corners, one brave person can fly. Landing is a separate discovery.
    clues:
      - There is always a draught beside it, and it tastes of salt. Something is leaking out.
      - Put your ear to it, and you hear a great deal of howling, a long way off. It holds more than its size.
      - Blow on it, and your breath is pulled out rather further than you meant. It collects moving air.
      - Every loose cloth near it swells like a sail. It was made to push something along.
    skills: [Shiphandling, Boating, Meteorology, Weather Sense, Airshipman, Piloting, Liquid Projector]
    weapon: 2d8

  - id: porter
    line: Makes luggage get up and walk behind a traveller
    yes: things moves travel
    no: people harm sound fools outdoors user far nature weather obey
      body hard show air fight doctor law sleep home stage
    use: A way of moving baggage.
    truth: >-
      A porter for a duchess who never travelled with fewer than ninety trunks. It persuades luggage to get up and
      follow, in single file and in order of rank. Bags that have tasted freedom sometimes go wild, and have to be
      rounded up.
    primary: >-
      Up to two tons of bags, boxes and barrels waddle after the user at Move 4, all day. They manage stairs, but are
      frightened of water and customs officers.
    statistics: >-
      Up to 2 tonnes of luggage follows the user at 4 hexes a unit, and counts as no weight carried. It will not cross
      water.
    effect: >-
      The victim's own pack bolts with the victim still strapped to it. They are dragged 3d yards for 1d crushing, and
      labelled for somewhere cold.
    activation: >-
      Every pack and pouch wriggles free, drops to the ground and lines up, quivering. The smallest purse is sick with
      excitement.
    secondary:
      - Packs a whole camp in one minute, with the shirts folded
      - Sets a bag to growl and snap at strangers
      - Makes any container cough up a named item from the very bottom
    serendipity: >-
      A strongbox is luggage too. If it is called nicely from outside the window, it will do its best to come.
    clues:
      - Your pack shifts on your back to get a look at it. It has a way with containers.
      - Some small boxes nearby have got themselves into a row. It likes things to follow one another.
      - It gives a low whistle, and every strap in the party pricks up. It calls something to heel.
      - When you put down anything heavy, it coughs and waits for a tip. It saves people from carrying.
    skills: [Packing, Freight Handling, Animal Handling, Teamster, Savoir-Faire, Leadership]
