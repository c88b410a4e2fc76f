skills: [Streetwise, Stealth, Holdout, Smuggling, Criminology, Sleight of Hand]

purposes:
  - id: alibi
    line: Shows a fake drinker in a distant pub, as a crook's alibi
    yes: fools far show law
    no: things moves harm sound outdoors crowd nature weather obey body hard air fight doctor travel sleep home stage
    use: A criminal's aid, for being somewhere else.
    truth: >-
      An alibi. It leaves a copy of its owner in some public place, nursing a drink and agreeing with people, while the
      original is at work. The copy was better liked, and in the end it was the copy that got married.
    primary: >-
      Makes a solid double of the user for three hours. It stays within 10 yards of where it was made, chats at IQ 8,
      and pops if it takes any damage. Friends notice on Per-4.
    statistics: >-
      Makes a double of the user for three hours, with 8 INT and 1 Hit Point, which stays within 5 hexes. A friend sees
      through it with a tough AWE roll.
    effect: >-
      A double of the victim appears and loudly confesses to everything that they have done this year. It lasts 1d
      minutes, and has dates.
    activation: >-
      There is suddenly one more person in the party, and it is somebody who was here already. Both of them say that
      they have been here all evening.
    secondary:
      - Produces a used ticket for any performance of the night before
      - Makes a clock within 20 yards strike the wrong hour, memorably
      - Leaves a snoring shape in a bed until morning
    serendipity: >-
      The double will sit through sermons, inquests and visits from aunts, and can give a fair summary afterwards.
    clues:
      - Your shadow stays behind for a moment when you move. It keeps something of you in one place.
      - It tries out "Same again, landlord" in a voice very like yours. It is learning to pass for you.
      - A friend swears that you were standing over there just now. It misleads witnesses.
      - It keeps mentioning the time, and asking you to remember it. It was meant to be useful in court.
    skills: [Acting, Disguise, Fast-Talk, Law, Mimicry, Carousing]
    class: spie

  - id: hush
    line: Soaks up all the noise of a burglary
    yes: sound law
    no: people moves harm outdoors user crowd far nature weather obey
      body hard show air fight doctor travel sleep home stage
    use: A burglar's aid, for working quietly.
    truth: >-
      A burglar's silence. It soaks up every sound around it, but can only hold so much, and has to be taken to a lonely
      moor and emptied. It has not been emptied since a job that involved a staircase, a suit of armour and a peacock.
    primary: >-
      Swallows all sound within 4 yards, for +6 to Stealth against hearing. After an hour it is full, and must let
      everything out at once before it can be used again.
    statistics: >-
      No sound is heard or made within 2 hexes, and sonic attacks fail there. After an hour it must let everything out
      at once.
    effect: >-
      The victim gets eleven burglaries' worth of noise in one ear. Roll HT-4 or be stunned for 1d seconds, and be deaf
      for 2d minutes either way.
    activation: >-
      All sound stops, so completely that you can feel it in your teeth. Then, one at a time, it starts to let out other
      people's creaks, sneezes and breaking windows.
    secondary:
      - Lets out one stored noise at any spot within 30 yards
      - Takes away a single person's voice for ten minutes (Will resists)
      - Plays back the quietest sound in the room, loudly
    serendipity: Filled at the opera, it can be let out a little at a time, and the music lasts a whole winter.
    clues:
      - You drop something beside it, and never hear it land. It takes away noise.
      - The ends of your words go missing when you lean close. It is hungry for anything audible.
      - It hiccups, and out comes the creak of somebody else's stair. It stores what it has taken.
      - It feels tight and strained, and more so after a shout. Sooner or later it has to be emptied.
    skills: [Stealth, Electronics Operation, Shadowing, Forced Entry, Ventriloquism, Light Walk, Physics, Lockpicking]

  - id: lock-flatterer
    line: Sweet-talks iron locks into opening for a burglar
    yes: things sound hard law
    no: people moves harm outdoors user crowd far nature weather obey body show air fight doctor travel sleep home stage
    use: A thief's tool, for getting in.
    truth: >-
      It talks to locks. It tells them that they are wasted on this door, that nobody appreciates them and that they
      deserve a night off. Most give way in a minute, and some try to follow it home.
    primary: >-
      Opens any lock, bolt or catch within a yard in 1d×10 seconds, with an effective Lockpicking of 18. It leaves no
      mark, but the lock is never quite so keen again.
    statistics: Opens any lock, bolt or catch in its hex in 3d10 units, nine times in ten. It leaves no mark.
    effect: >-
      Every button, buckle and lace on the victim is persuaded to let go. Their armour and pack fall off, and take 2d
      minutes to talk round.
    activation: >-
      A low, warm murmur begins. One after another, every clasp, stopper and belt in the party sighs and comes undone.
    secondary:
      - Offends a lock so deeply that even its own key will not turn it
      - Gets a lock to gossip about who last came through
      - Coaxes any knot loose in ten seconds
    serendipity: Oysters, clenched fists and tight-lipped officials are all locks of a kind, and no less lonely.
    clues:
      - One of your buckles has come undone, and looks pleased with itself. It loosens fastenings.
      - It murmurs in small metallic clicks, and something nearby clicks back. It talks to mechanisms.
      - Take out a key, and it turns cold and jealous. It sees keys as rivals.
      - It sidles towards anything that is shut. It was made to get on the other side of doors.
    skills: [Lockpicking, Traps, Escape, Sex Appeal, Fast-Talk, Mechanic]

  - id: fair-exchange
    line: Steals a purse from a table, by switching it with a fake
    yes: things moves fools law
    no: people harm sound outdoors user crowd nature weather obey body
      hard show air fight doctor travel sleep home stage
    use: A thief's tool, for taking things from a distance.
    truth: >-
      A pickpocket's aid, built on the principle that fair exchange is no robbery. It swaps any two things of the same
      weight. Several crown jewels are now potatoes, and nobody has liked to say so.
    primary: >-
      Swaps an object of up to 3 lbs. in the user's hand with one of equal weight, seen within 15 yards. Guessing the
      weight takes an IQ roll; a holder notices on Per-4.
    statistics: >-
      Swaps up to 1.5 kg in the user's hand for an equal weight within 8 hexes. Judging the weight takes a normal INT
      roll, and noticing takes a tough AWE roll.
    effect: >-
      The victim's most valuable small possession changes places with a stone 3d yards away, and their boots change feet.
    activation: >-
      There is a flurry of soft pops. Everyone's pockets weigh just what they did before, and are full of somebody
      else's things and gravel.
    secondary:
      - Gives the weight of anything in sight, to the grain
      - Tells what is in one pocket or purse within 5 yards
      - Makes a swapped object look like the original for ten minutes
    serendipity: With a steady hand and a dried pea of the right weight, it takes out a bullet without a cut.
    clues:
      - The coin in your left pocket is now in your right, and the other way about. It moves things in pairs.
      - It dips and bobs when you pick something up, like a grocer's scales. It cares what things weigh.
      - One of your buttons is on the ground, and a pebble is sewn on in its place. It never takes without giving.
      - It takes a close interest in other people's purses. It works on what is being carried.
    skills: [Pickpocket, Filch, Merchant, Jeweler, Gambling, Counterfeiting]

  - id: false-trail
    line: Sends footprints far across country, to fool the police
    yes: moves fools outdoors far law
    no: harm sound user crowd nature weather obey body hard air fight doctor sleep home stage
    use: A fugitive's aid, for throwing off pursuit.
    truth: >-
      It takes its owner's footprints, scent and dropped hairs, and sends them off on a journey of their own. One set
      led the police through nine countries, and appears to have had a wonderful time.
    primary: >-
      For six hours, up to six people leave no trail, while a perfect one goes off in a chosen direction at Move 5.
      Trackers must roll Tracking-8 to suspect it.
    statistics: >-
      For six hours, up to six personas leave no trail, while a false one goes off at 5 hexes a unit. A tracker suspects
      it only on an impossible AWE roll.
    effect: >-
      The victim's footprints leave without them, taking all grip. They must roll DX with every step or fall, until the
      prints come back in 2d minutes.
    activation: >-
      All the party's footprints get up, shake themselves and run off in different directions. One set can be heard
      climbing a tree.
    secondary:
      - Changes the user's tracks to those of a child, a goat or a very large bird
      - Gives a chosen person the scent of aniseed for a day
      - Gathers the fingerprints from a room, to be left somewhere else
    serendipity: >-
      Footprints sent ahead have a little weight. They find the thin ice, the soft bog and the trapdoor first.
    clues:
      - There are more footprints around it than you have made. It produces tracks.
      - You cannot smell yourself at all, but you can smell yourself over there. It moves a person's traces.
      - Bark like a dog, and it is suddenly very busy. It expects to be hunted.
      - Your last footprint is pointing the other way. It wants somebody to go in the wrong direction.
    skills: [Tracking, Camouflage, Shadowing, Forensics, Survival, Running]
    class: nomad

  - id: accident-arranger
    line: Murders a person by toppling a piano onto them
    yes: people harm air law sleep
    no: sound fools outdoors user crowd far nature weather obey hard show fight doctor travel home stage
    use: An assassin's weapon.
    truth: >-
      An assassin that has never touched anyone. It loosens a screw here and moves a marble there, and a little later
      something heavy falls on the right person. Every coroner who looked into it was killed by a piano.
    primary: >-
      Once a day, a person within 30 yards meets with an accident in the next 1d minutes, for 4d crushing. They may
      Dodge at -2 if they make a Per roll. Nothing points to the user.
    statistics: >-
      Once a day, a persona within 15 hexes has an accident within 1d6 minutes, for 3d10 damage. A hard AWE roll halves
      it, and nothing points to the user.
    effect: >-
      The victim steps on something that rolls, grabs something that gives, and is hit by something that was on a shelf.
      2d crushing.
    activation: >-
      A pebble rolls against a stick, which tips a bottle, which startles a bird. Everyone watches, fascinated, right up
      until the heavy thing lands.
    secondary:
      - Points out the most dangerous place to stand within 10 yards
      - Makes one person trip, spill or drop something (DX-4 resists)
      - Tells whether a past accident was really an accident
    serendipity: >-
      It will arrange for anything to fall on anyone. Two people who would suit each other can be made to collide on a
      staircase.
    clues:
      - Everything near it has crept to the very edge of whatever it is on. It sets things up to fall.
      - Your bootlace is undone, and there is a marble just where you would step. It plans ahead.
      - It studies a person, and then whatever is above them. It is working out how the two might meet.
      - Tiny letters on it read "Nobody was to blame". Whatever it does is meant to look like chance.
    skills: [Traps, Poisons, Physics, Engineer, Dropping, Forensics]
    weapon: 3d10
