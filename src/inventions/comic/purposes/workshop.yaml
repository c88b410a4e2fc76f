skills: [Mechanic, Engineer, Machinist, Carpentry, Masonry, Smith]

purposes:
  - id: stone-softener
    line: Makes stone as soft as butter
    yes: things hard
    no: people moves harm sound fools outdoors user crowd far nature weather
      obey body show air fight doctor travel law sleep home stage
    use: A builder's tool, for working stone.
    truth: >-
      It makes stone as soft as butter for a quarter of an hour, so that a cathedral can be built with spoons. It
      explains certain ancient walls whose joints will not admit a knife, and the very clear print of a mason's bottom
      in one of them.
    primary: >-
      Softens up to a cubic yard of stone, brick or concrete within 2 yards to DR 0, to be scooped or moulded by hand.
      It sets again in 15 minutes.
    statistics: >-
      Turns a cubic metre of stone, brick or concrete in the next hex as soft as butter. It sets again in 15 minutes.
    effect: >-
      The victim sinks to the knees in the ground, which then sets. Getting out takes ten minutes with a chisel, or a
      ST-5 roll and their boots.
    activation: >-
      The ground goes like warm cheese. Everyone settles in up to the ankles, and the nearest rock slowly loses its
      figure.
    secondary:
      - Makes a heap of mud or sand as hard as granite for a day
      - Shows the cracks and hollows in rock, to a depth of 3 yards
      - Gives any stone a mirror polish
    serendipity: Gems, fossils and swords can be lifted out of solid rock with the fingers, without a scratch.
    clues:
      - A pebble beside it takes your thumbprint. It makes hard things easy to shape.
      - It ignores wood and metal, but purrs near rock. It was made for one material.
      - The place where it lay has a dent just its shape, like a pillow. The ground gives way to it.
      - There are smears of granite on it, wiped off with a rag. Its user worked in stone and got sticky.
    skills: [Masonry, Geology, Architecture, Artist, Prospecting, Alchemy, Forced Entry]

  - id: joiner
    line: Joins metal to stone without a seam
    yes: things hard
    no: people moves harm sound fools outdoors user crowd far nature weather
      obey body show air fight doctor travel law sleep home stage
    use: A tool for fixing things together.
    truth: >-
      It joins any two things so well that they have always been one. Oak runs into iron and iron into glass, with no
      seam to fail. Its inventor was buried with his workbench, there being no choice.
    primary: >-
      Fuses two touching objects over up to a square yard, in one second. The join is as strong as the weaker material,
      and only this device can part it.
    statistics: >-
      Fuses two touching objects in one unit, over up to a square metre. No PSTR roll parts them, though the weaker may
      break.
    effect: >-
      Whatever the victim is holding or leaning on becomes part of them for 1d hours. Pulling free sooner does 1d injury.
    activation: >-
      There is a smell of hot glue. Boots become one with the ground, swords with their scabbards, and two people who
      were standing close now share a sleeve.
    secondary:
      - Parts any glued, welded or rusted joint
      - Fits the pieces of a broken object together, if most of them are there
      - Makes a boat, a tent or a barrel perfectly watertight
    serendipity: >-
      It closes a wound in a second and leaves no scar, so long as the surgeon keeps his fingers out of the way.
    clues:
      - Two coins left beside it are now one thick coin. It makes fewer things out of more.
      - Your fingers are slow to come apart after you touch it. It encourages things to cling.
      - A twig near it turns to stone half way along, with no seam. It blends one material into another.
      - It frets at any gap or crack, until you push the edges together. It was made for assembling things.
    skills: [Carpentry, Metallurgy, Chemistry, Armoury, Sewing, Leatherworking, Jeweler]

  - id: sky-hook
    line: Hangs blocks of stone in mid-air, quite still
    yes: things hard air
    no: people moves harm sound fools user crowd far nature weather
      obey body show fight doctor travel law sleep home stage
    use: A builder's tool, for holding things up.
    truth: >-
      The sky hook that apprentices are always being sent to fetch. It fixes anything to the spot where it is, in
      mid-air, until further notice. Its owner built houses from the roof down, so as to work in the dry.
    primary: >-
      Fixes an object of up to two tons motionless in the air, at a touch, until released. It can hold twelve at once,
      and each will bear another ton.
    statistics: >-
      Fixes an object of up to 2 tonnes in the air at a touch, until it is released. It holds twelve at once, and each
      bears another tonne.
    effect: >-
      The victim's belt is fixed to the spot at the top of their next step. They dangle from it for 2d minutes, unless
      they care to climb out of their clothes.
    activation: >-
      Everything that is off the ground stays there. Dust hangs, a dropped glove waits, and anyone who was in mid-stride
      is stuck with one boot in the air.
    secondary:
      - Draws a true level or plumb line in the air, 30 yards long
      - Lowers a held load gently, at a yard a second
      - Catches anything dropped within 5 yards, an inch from the ground
    serendipity: Two planks, fixed and freed in turn, make a staircase to any height. It is wise to count the planks.
    clues:
      - You let go of a pencil near it, and the pencil takes a while to notice. It delays falling.
      - A few old nails hang in the air above it, quite firmly. It keeps things where they are put.
      - It strains upwards when you lift something heavy, as if to take the other end. It bears loads.
      - A tiny picture on it shows a chimney with no house beneath. It did away with scaffolding.
    skills: [Architecture, Freight Handling, Climbing, Physics, Knot-Tying, Lifting]

  - id: quarry-saw
    line: Slices an open hillside into blocks of stone
    yes: things harm outdoors hard
    no: people moves sound fools user crowd far nature weather obey
      body show air fight doctor travel law sleep home stage
    use: A cutting tool, and a fearful weapon.
    truth: >-
      A quarry saw with no blade. It decides on a flat surface, and whatever is on one side stops being attached to
      whatever is on the other. The cut is so fine that things often stand for days, until somebody slams a door.
    primary: >-
      After three seconds' aim, makes one flat cut up to 3 yards across, within 10 yards, for 6d cutting with an armour
      divisor of 10. Anything that moves in that time is missed.
    statistics: >-
      After 2 units' aim, makes one flat cut within 5 hexes, for 4d8 damage that ignores armour. Anything that moves
      meanwhile is missed.
    effect: >-
      The victim feels a draught. 2d cutting, ignoring DR, and a moment later the end drops off everything that they are
      carrying.
    activation: >-
      A thin red line sweeps once across the scene, with a noise like a page turning. Nothing happens. Then the top half
      of the view begins to slide.
    secondary:
      - Marks a dead straight red line on anything within 100 yards
      - Drills a clean hole an inch wide and a yard deep
      - Gives a blade an edge worth +1 damage for a day
    serendipity: >-
      It slices stone so thin that the light comes through, and ham so thin that one will last an expedition a year.
    clues:
      - A pebble near it falls into halves, each as smooth as a mirror. It divides things.
      - A hair-thin red line lies across the ground, and across your foot. It marks a place before it acts.
      - The prints of its last user's hand show three fingers, then two. It does not forgive mistakes.
      - Whatever you set before it, it sizes up in neat oblongs. It was meant to turn out blocks.
    skills: [Masonry, Beam Weapons, Force Sword, Prospecting, Geology, Jeweler, Forced Entry, Guns]
    weapon: 4d8

  - id: pattern-maker
    line: Copies a metal cog exactly, down to the scratches
    yes: things hard
    no: people moves harm sound fools outdoors user crowd far nature weather
      obey body air fight doctor travel law sleep home stage
    use: A tool for making spare parts.
    truth: >-
      A pattern-maker. It copies any object exactly, down to the scratches, out of whatever material is lying nearest.
      It has made excellent keys from nails and cogs from spoons, and once, at lunchtime, a working pistol out of
      cheese.
    primary: >-
      Copies the shape of an object of up to 10 lbs. in a minute, moving parts and all, using an equal bulk of any
      material within a yard.
    statistics: >-
      Copies the shape of an object of up to 5 kg in 30 units, moving parts and all. It uses an equal bulk of whatever
      is in its hex.
    effect: >-
      It makes a life-sized bust of the victim, with the expression that they had at the time, out of their own clothes
      and armour. Any armour loses 1d DR.
    activation: >-
      It starts turning out copies of somebody's left boot, in mud, in wood and in the party's rations, at about one a
      second.
    secondary:
      - Makes a copy at anything from a tenth to ten times the size
      - Makes a mirror image, turning a left glove into a right
      - Remembers the shapes of the last five things that it was shown
    serendipity: Shown a footprint or a keyhole, it can be coaxed into making the thing that fits.
    clues:
      - Beside your dropped button lies another, made of dirt. It makes more of what it sees.
      - A tickle runs over your hand, back and forth, in close lines. It takes very exact measurements.
      - Small, neat bites are missing from everything around it. It needs raw material, and is not fussy.
      - A key lies near it, perfect in every notch, and made of bark. It cares for shape and not for substance.
    skills: [Machinist, Counterfeiting, Forgery, Artist, Armoury, Scrounging, Lockpicking]
    class: mechanic

  - id: apprentice
    line: Makes workshop tools fly about and work by themselves
    yes: things moves air
    no: people sound fools outdoors user crowd far nature weather
      obey body show fight doctor travel law sleep home stage
    use: A labour-saving device for the workshop.
    truth: >-
      An apprentice that needs no wages. Show it a job once, and the tools carry on by themselves until told to stop. It
      copies everything faithfully, including the pause to hit your thumb and what you said next.
    primary: >-
      Repeats any task of up to a minute that it has watched, moving the tools itself, at the teacher's skill-2 and ST
      11. It goes on until stopped, whether or not there is any work left.
    statistics: >-
      Repeats any task of up to a minute that it has watched, with 11 PSTR and 11 DEX. It goes on until somebody stops
      it.
    effect: >-
      The victim is taken for the job in hand, and is measured, sanded and tapped smartly into place. 1d crushing, and a
      coat of primer.
    activation: >-
      Every tool in the party climbs out and sets to work on the nearest surface, sawing and hammering at something that
      was finished centuries ago.
    secondary:
      - Passes the user the right tool, just before it is asked for
      - Holds the other end of anything, with ST 11
      - Sweeps up and makes strong tea, unasked, at ten and at three
    serendipity: >-
      Rowing, bailing and pacing a battlement with a spear are all jobs. It will do any of them through the night.
    clues:
      - You tap it three times, and the tapping goes on without you. It picks up habits.
      - It pays close attention to your hands, and none to your face. It learns by watching.
      - A knife that you put down is still making small whittling movements. It keeps tools going.
      - It mutters a very old oath, at exactly the same point every minute. It repeats all that it was shown.
    skills: [Teaching, Computer Programming, Leadership, Professional Skill, Computer Operation, Electronics Repair]
