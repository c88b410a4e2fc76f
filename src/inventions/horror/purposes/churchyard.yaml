skills: [Occultism, Hidden Lore, Exorcism, Religious Ritual, Theology, Forensics]

purposes:
  - id: widows-due
    line: Walks a drowned man ashore from miles out
    yes: dead water far moves
    no: user sound night house beast learn guard harm fool body write crowd glass fire
    use: A means of recovering the dead.
    truth: >-
      The insurers would not pay without a body, so the widows of one herring port clubbed together for this. The
      drowned man comes home along the bottom, however many weeks it takes, and lies down above the tide line. Nineteen
      men were lost from that port. The widows buried twenty-three.
    primary: >-
      Name someone who drowned within 500 miles. The body walks to the user's shore at 10 miles a day, bringing whatever
      it had or can carry from the wreck. On a 6 on 1d, it has company.
    effect: >-
      The victim coughs up cold brine, loses 1d FP, and must make a Will roll to walk in any direction but downhill for
      the next hour.
    activation: Ears ache, as if at a great depth. Wet footprints come up to the party, stop, and wait to be recognised.
    secondary:
      - Tells whether a missing person is in the water, and how deep
      - Lets the user walk along the bottom for ten minutes without breath
      - Keeps a body from decay until its family has seen it
    serendipity: A drowned pilot still knows the channel. A boat that follows his bubbles will not touch a rock.
    clues:
      - Salt dries on your hands after you hold it. Its work lies offshore.
      - There is a slow, regular tug in it, like someone wading towards you.
      - Say the name of anyone living and it stays slack. It wants the other kind.
      - Sand gathers beside it in two small heaps, a stride apart.
    skills: [Seamanship, Navigation, Boating, Scuba, Fishing, Swimming]
    statistics: Calls one drowned body from up to 800 kilometres. It walks 15 kilometres a day and carries up to 40 kg.

  - id: last-deposition
    line: Has a corpse write down its killer's name
    yes: dead learn write
    no: user sound night house water beast far guard harm fool body moves crowd glass fire
    use: An instrument for taking evidence.
    truth: >-
      Give the deceased a pencil, and the hand puts down who is to blame, in the script that it learnt at school. For
      thirty years one county had no unsolved deaths. When its coroner died peacefully in bed, his clerk tried it out of
      sentiment, and burnt the paper, and emigrated.
    primary: >-
      A corpse with at least one hand writes the name of whoever caused its death, whether or not it knew. It takes a
      minute, and works once on each body.
    effect: >-
      The victim's writing hand goes cold and is useless for 1d hours. Given a pencil, it keeps starting on a capital
      letter.
    activation: Every right hand in the party closes on a pen that is not there, and begins to move.
    secondary:
      - Gives the hour of a death, to the minute
      - Unclenches a dead fist without breaking it
      - Gets one legally sound signature from the deceased
    serendipity: >-
      It accepts any remains. A hide, a ham or a fur collar will name the person who did it, which has caught poachers.
    clues:
      - Pencils roll towards it across a level table. Somebody is to be handed one.
      - Your fingers twitch near it, but only when they are numb with cold.
      - It gives you the feeling of being about to be accused.
      - A dead fly beside it has dragged itself through the dust in the shape of an initial.
    skills: [Criminology, Law, Diagnosis, Interrogation, Forgery, Research]
    statistics: >-
      One corpse within 1 hex writes its killer's name in a minute. It cannot refuse, and there is no second try on the
      same body.

  - id: strangers-welcome
    line: Disguises you, so that the dead spare you
    yes: dead user guard fool
    no: sound night house water beast far learn harm write moves glass fire
    use: A protection for those who work among the dead.
    truth: >-
      The men who cleared the old catacombs passed it from shift to shift. Whoever carries it is taken for a neighbour,
      and the dead make room for him on the shelf. They are, by all accounts, extremely kind. The foreman's one rule was
      that nobody should have it two days running.
    primary: >-
      For up to an hour, ghosts and undead treat the user as one of themselves, unless attacked. After each use beyond
      the first in a week, roll Will to want to leave.
    effect: >-
      For 1d hours, the living cannot shake the idea that the victim has died. They are at -3 to reactions, and are
      spoken of in the past tense.
    activation: >-
      Nobody's breath shows, and nobody's pulse can be found. Something gives each of them a companionable pat on the
      shoulder.
    secondary:
      - Lets the user ignore cold and foul air for an hour
      - Shows which of the people in sight are not alive
      - Makes the user's scent too faint to track
    serendipity: >-
      Fleas, leeches and fevers leave a corpse, and they leave the user too. It gives +4 to resist any infection.
    clues:
      - After a minute with it, you notice that you have not needed to blink.
      - A friend glances at you and takes off his hat. It changes what you are taken for.
      - You feel accepted, though not by anybody here.
      - Your hands are cold to everyone but you. This is some kind of camouflage.
    skills: [Disguise, Acting, Stealth, Meditation, Breath Control, Archaeology]
    statistics: For an hour, nothing dead or undead will attack the user unless she attacks first.

  - id: sextons-lullaby
    line: Sings a whole restless graveyard to sleep
    yes: dead sound night crowd
    no: user house water beast far learn harm fool body write moves glass fire
    use: A way of keeping the peace in a burial ground.
    truth: >-
      When the railway was cut through the parish ground, four thousand people were moved, and none of them settled. The
      company commissioned this. It sings what each of them was sung in the cradle, all together and very low. Living
      listeners who can pick out their own tune are advised to put their affairs in order.
    primary: >-
      All ghosts and undead within 100 yards must win a Quick Contest of Will against 16, or lie still until the next
      sunset. Harming one wakes them all.
    effect: >-
      The victim hears their own tune. Roll Will-2 or lie down with folded hands for 2d minutes, and need to be shaken
      awake.
    activation: A great many women begin humming, some way underground. The grass lies down in rows.
    secondary:
      - Counts the graves in earshot, marked or not
      - Gives one mourner a night without dreams
      - Hums sharp when it passes over an empty coffin
    serendipity: >-
      Anything that ought to have stopped long ago will stop for it, including a runaway engine and an old feud.
    clues:
      - You catch yourself humming something that you have not heard since you could walk.
      - Worms go down when it is set on the soil. It is addressed to whatever is below.
      - It rocks very slightly, at the pace of a cradle.
      - Everyone yawns but you, and then something under the floor does.
    skills: [Singing, Musical Influence, Musical Instrument, Hypnotism, Poetry]
    statistics: Every undead thing within 50 hexes makes a tough MSTR roll, or sleeps until sunset.

  - id: searchers-moths
    line: Sends moths miles by night to find a corpse
    yes: dead night beast far learn moves
    no: user sound house water guard harm fool body write crowd glass fire
    use: A finder of missing persons, once it is too late.
    truth: >-
      It appears in no report of the moorland police, who have had it for three generations. At dusk the moths go out
      for miles, and by midnight they have settled over the place, in the exact shape of whoever is under it. Once they
      made the shape of a woman who was still helping with the search. They were two days early.
    primary: >-
      After dark, moths find the nearest unburied or secretly buried body within 20 miles, or a named one. Their pale
      column can be followed without a roll.
    effect: >-
      Moths cover the victim from head to foot for 1d minutes, giving -5 to Vision. Roll a Fright Check on seeing how
      carefully they fit.
    activation: >-
      Soft grey wings come out of every cuff and collar. They circle the party once, linger over somebody, and go.
    secondary:
      - Gives a dim, fluttering light that only the user's friends can see
      - Marks any earth that has been dug in the past year
      - Eats through a rope or a curtain in an hour
    serendipity: >-
      The moths are not strict about what has died. They will find a wrecked ship, an abandoned mine or a town that is
      off the maps.
    clues:
      - It leaves a grey powder on the fingers, like the dust from a wing.
      - Towards evening it grows restless, and by day it is nothing at all.
      - There are small new holes in your scarf, and they make a sort of map.
      - It is most interested in ground that has sunk a little. Something is being looked for.
    skills: [Tracking, Naturalist, Animal Handling, Criminology, Survival, Biology]
    statistics: Between dusk and dawn, finds one hidden body within 30 kilometres in 1d4 hours.
    class: nomad

  - id: last-light
    line: Shows in a flame what a dead man last saw
    yes: dead learn fire
    no: user sound house water beast far guard harm fool body write moves crowd glass
    use: An instrument for inquiring into a death.
    truth: >-
      Light a match before the dead man's eyes, and his last minute plays in the flame, the size of a fingernail. A
      hospital chaplain used it on six hundred patients, hoping for a glimpse of heaven. He found ceilings, mostly. In
      the corner of every one stands the same person, holding a hat.
    primary: >-
      Any flame held before a corpse's face shows the last minute of its sight. Make a Vision roll for small details.
      The eyes need not be present.
    effect: >-
      The victim sees a stranger's last minute in place of the world. They are blind for that minute, and then roll a
      Fright Check at -2.
    activation: >-
      Every flame nearby stands tall and still, with a tiny picture in it. Somebody in the picture turns round.
    secondary:
      - Keeps a flame alight in any wind
      - Holds one scene in a wick, to be lit again later
      - Burns blue on the spot where someone died
    serendipity: >-
      It also shows the last thing seen by someone who has fainted or been knocked out, including whoever did it.
    clues:
      - Flames lean towards it, and sharpen as though they were being focused.
      - When you shut your eyes beside it, the room stays printed there too long. It keeps final impressions.
      - For an instant you saw an unfamiliar ceiling.
      - It smells of a wick just pinched out, in a place where people are keeping their voices down.
    skills: [Photography, Criminology, Diagnosis, Physician, Fortune-Telling]
    statistics: Replays the last 30 units that a corpse saw. An AWE roll is needed to make out a face.
