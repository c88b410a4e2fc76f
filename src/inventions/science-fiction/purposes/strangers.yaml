skills: [Physics, Mathematics, Weird Science]

purposes:
  - id: early-gun
    line: Fires a heat ray back in time at an enemy
    yes: fight heat time
    no: user machines ground water life sky tells makes moves guard poison flesh mind speech dead
    use: A weapon.
    truth: >-
      The sidearm of a race that lived slightly backward. The burn appears first, and then you have three seconds in
      which to aim and fire. Nobody has ever failed to, and those who have tried do not like to talk about how their arm
      felt.
    primary: >-
      Does 4d burning, at Acc 6 and Range 200, to a target as it stood 3 seconds ago. There is no active defence, and
      the user must spend the next turn firing.
    statistics: >-
      Does 4d8 damage at up to 100 hexes, with no benefit from cover taken in the last 2 units. The persona must spend
      the next unit firing.
    charges: 30
    effect: The victim takes 3d burning for no reason at all. Three seconds later, somebody's hand slips.
    activation: >-
      A smoking hole appears in the wall. Everyone turns to look, an elbow is jogged, and a white thread of light leaps
      out into the hole.
    secondary:
      - Lights a fire a moment before it is wanted
      - Shows, in its sights, where everything was 3 seconds ago
      - Cuts through a steel bar, which drops just before the cut begins
    serendipity: Resolve to fire at the wall if the door turns out to be trapped, and then look at the wall.
    clues:
      - It gets hot just before you touch it, and never if you only pretend. Its effects come before their causes.
      - Its sights lag a few seconds behind the world. It aims at where things were.
      - Fresh scorch marks keep appearing wherever it is about to be pointed. It is a gun of some kind.
      - Its tally of kills is one ahead of its tally of shots. It hits first, and fires afterwards.
    skills: [Beam Weapons, Guns, Armoury, Fast-Draw, Tactics]
    weapon: 4d8

  - id: flinch
    line: Hides you in the future, safe from an enemy
    yes: user fight guard time
    no: machines far ground water life sky tells makes heat poison flesh mind speech dead
    use: Protective equipment, for combat.
    truth: >-
      When something is about to kill its bearer, it leaves out that part. Most absences last a second or two. One
      bodyguard was carrying it when the city was hit, and came back to find the crater full of birch trees.
    primary: >-
      Three times a day, when the user fails a defence, they vanish before the hit and return to the same spot 1d
      seconds later, or as soon after as it is survivable.
    statistics: >-
      Three times a day, a hit on the persona does no damage. They vanish, and return to the same hex 1d4 units later.
    effect: >-
      The victim is gone for 1d minutes, and comes back a foot above the floor. Roll HT or be nauseated for as long
      again.
    activation: >-
      The shadows jump a hand's breadth. Your friends, who were beside you, are sitting some way off, and have eaten and
      begun to divide your things.
    secondary:
      - Skips the user over a wait of up to 8 hours
      - Sends a small object, such as a live grenade, a minute onward
      - Counts how much younger the user is than their birthday says
    serendipity: Jump off anything, and be absent for the landing. The user comes back at rest.
    clues:
      - Swing a stick at it, and it is briefly not there. It avoids blows.
      - Any watch kept with it loses whole seconds, cleanly. It cuts pieces out of time.
      - The wall behind it is full of bullet holes, with no gap where its owner stood. The shots went through an empty place.
      - It tenses whenever you are startled. It is always ready to get its bearer out of harm's way.
    skills: [Acrobatics, Body Sense, Tactics, Soldier, Escape]

  - id: last-words
    line: Spies on the future to hear your dying words
    yes: tells speech dead time
    no: machines ground water life sky makes moves fight heat poison flesh mind
    use: An instrument for giving warnings.
    truth: >-
      Somewhere, strangers exchange these on first meeting, as we do names. It plays the last thing that you will say,
      as matters now stand. Change your plans and listen again. Old explorers shopped around until they got something
      drowsy, with grandchildren in the background.
    primary: >-
      Once a day, plays the last 10 seconds of the user's life on their present course. If that is within a day, they
      get +3 to all rolls to notice or escape the cause.
    statistics: >-
      Once a day, the referee speaks the persona's likeliest last words. The persona may then reroll one roll that would
      kill them that day.
    effect: The victim hears all of their possible deaths together. Roll a Fright Check at -5.
    activation: >-
      There is wind, and a dripping sound, and a voice that you know from the inside. It says, “No, it's fine, I've seen
      this kind before.”
    secondary:
      - Tells whether two people will die in the same place
      - Plays the last words of any skull
      - Gives the age of the voice that it hears, to within 5 years
    serendipity: A user who firmly resolves to die reciting something useful can get short messages from later on.
    clues:
      - It whispers in your own voice, but hoarser. It has heard you at a later date.
      - What it murmurs changes whenever you change your mind about the route. It reports a future that can be altered.
      - It has one short speech for each person, and each breaks off. It knows how people end.
      - Its last owner scratched a sentence on it, and then “Never say this.” It gives warning of a death.
    skills: [Fortune-Telling, Philosophy, Linguistics, Psychology, Intelligence Analysis]

  - id: old-tide
    line: Hauls fish through time from an ancient sea
    yes: water life moves time
    no: user machines ground sky tells makes fight guard heat poison flesh mind speech dead
    use: Equipment for getting food.
    truth: >-
      Every desert was a sea once, and this is a way of fishing it. A town lived on it for two centuries in the middle
      of a salt flat, with nets drying in the streets. In the cliffs nearby, the fossils thin out and then stop.
    primary: >-
      An hour's use brings up 2d×5 lbs. of edible sea life. On a roll of 12, it brings one thing that weighs far more,
      and is hungry.
    statistics: >-
      An hour's use yields a day's food for 2d6 personas. On a 12, a sea predator with 40 Hit Points arrives as well.
    effect: >-
      A yard of ancient ocean arrives at depth pressure. 2d crushing, and the victim is knocked down and has something
      in their shirt.
    activation: >-
      Green light wavers over everything, and there is a boom of surf. An armoured fish drops out of the air and lies
      there, rowing.
    secondary:
      - Lets through 5 gallons of cold brine
      - Opens a window on the sea bed as it was, bright enough to read by
      - Sends 20 lbs. of rubbish the other way
    serendipity: >-
      Whatever is dropped through is now in the rock underfoot. It is a perfect hiding place for anything that can
      outlast a sea.
    clues:
      - It is crusted with living barnacles, a thousand miles from a coast. It reaches a sea somehow.
      - A scale stuck to it matches a fossil in the cliff, and is still wet. It brings things out of the deep past.
      - It grows heavier and lighter twice a day, out of step with our moon. It feels some other age's tides.
      - It lay on a heap of fish bones as high as a house. It fed a great many people.
    skills: [Fishing, Paleontology, Net, Cooking, Survival]

  - id: unmooring
    line: Makes an enemy fall upward into the sky
    yes: sky moves fight
    no: user machines ground water life tells makes guard heat poison flesh mind speech dead time
    use: A weapon, once used for executions.
    truth: >-
      To its makers, weight was a kind of citizenship, and this was how they revoked it. The planet simply stops
      acknowledging the condemned. They did not think of it as killing, since everyone whom they banished is still
      going. This one is old, and the planet soon relents.
    primary: >-
      One target of up to 1,000 lbs. within 30 yards must dodge, or fall upward for 3 seconds, about 50 yards, and then
      back. Indoors, it hits the ceiling and then the floor.
    statistics: >-
      One target of up to 500 kilograms within 15 hexes falls upward for 2 units, and takes 6d6 damage on its return.
      Under a roof it takes 2d6.
    charges: 20
    effect: The victim falls 4 yards up and 4 yards down. 2d crushing, in two instalments.
    activation: >-
      Gravel, hats and somebody's breakfast leave the ground and dwindle overhead. Whoever was closest follows them for
      a little way.
    secondary:
      - Makes a load of up to 200 lbs. weigh nothing for a minute
      - Lets the user walk on a ceiling for 10 seconds
      - Sends a flare or a flag straight up, for ever
    serendipity: Used on one side of a heavy wheel, it turns a mill.
    clues:
      - Dust falls off it toward the ceiling. It turns weight the wrong way round.
      - Many tracks lead to the place where it lay, and none lead away. Its victims left vertically.
      - A frieze of judges runs round it, with one small figure upside down above them. It carried out sentences.
      - Your stomach lifts when it swings past you. It is aimed at people, and it throws them.
    skills: [Beam Weapons, Guns, Free Fall, Law, Throwing]
    weapon: 4d6

  - id: kettle-ground
    line: Turns rock under an enemy to boiling water
    yes: ground water fight heat
    no: user machines far life sky tells moves guard poison flesh mind speech dead time
    use: A weapon, for use on a position.
    truth: >-
      It was a traveller's bath, for a species that lived in geysers and liked a soak at the end of the day. The first
      delegation to meet them was offered one, as an honour. Both sides used it freely in the war that followed.
    primary: >-
      Turns a circle of rock or soil 4 yards across and 2 deep, within 50 yards, into boiling water. Anyone in it takes
      2d burning each second.
    statistics: >-
      Turns the ground into a boiling pool 2 hexes across, at up to 25 hexes. Anyone in it takes 3d6 damage each unit.
    charges: 15
    effect: The floor under one foot becomes a scalding pothole. 2d burning to that leg, and roll DX or fall.
    activation: >-
      A circle of stone shivers, turns clear, and comes to a rolling boil. The pebbles at its edge slide in and are
      gone, like sugar.
    secondary:
      - Makes a cupful from a pebble, just right for tea
      - Raises a bank of steam 10 yards wide
      - Opens a crawlway through a stone wall, with a gush
    serendipity: By morning the pool has cooled, and is the purest water in the waste. Several oases began as battles.
    clues:
      - Pebbles left on it are found as warm puddles. It changes stone into liquid.
      - It came from a field of perfectly round ponds, with helmets at the bottom. It was used on troops.
      - It takes aim at people's feet, and never any higher. It attacks what they stand on.
      - It whistles like a kettle as it readies itself. Whatever it makes is scalding.
    skills: [Beam Weapons, Geology, Chemistry, Explosives, Artillery]
    weapon: 3d6
