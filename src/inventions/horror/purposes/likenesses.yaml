skills: [Artist, Photography, Occultism, Psychology, Jeweler]

purposes:
  - id: whipping-glass
    line: Heals you by wounding your reflection
    yes: user guard body glass
    no: dead sound night house water beast far learn fool write moves crowd fire
    use: A remedy, at someone else's expense.
    truth: >-
      One look in a mirror and the wound is on the other side, where it stays and does not mend. The duellist who owned
      it came through two dozen meetings without a scar, and had every glass in the house turned to the wall. His valet,
      who shaved him, said that it was not the state of the thing that was hard to bear, but its patience.
    primary: >-
      Facing a mirror, the user heals up to 2d HP at once. Keep a total. Each time that it passes a multiple of five
      times the user's HP, the reflection makes one attempt to give some back.
    effect: The victim is handed an old sword cut from the other side, for 1d+1 injury. Their clothes are not marked.
    activation: Every small cut and bruise in the party is gone. In buckles and blades, their reflections flinch.
    secondary:
      - Passes on a hangover or a night's weariness in the same way
      - Shows in a mirror any injury that a person is hiding
      - Leaves a scar behind in the glass, for good
    serendipity: >-
      The reflection takes brands and tattoos as well, and shows them the wrong way round to any gaoler who looks.
    clues:
      - A paper cut has gone from your left hand. In the window, you are sucking your right.
      - Your reflection looks tired, and you feel rather well.
      - It warms at the sight of a bandage, but only near something shiny.
      - You have the sense of running up a bill in someone else's name.
    skills: [First Aid, Physician, Esoteric Medicine, Surgery, Rapier]
    statistics: Heals the user of 2d8 Hit Points, once a day, in front of a mirror.
    class: veterinarian

  - id: errand-face
    line: Sends your reflection miles away to spy
    yes: far learn moves glass
    no: dead sound night house water beast guard harm body write crowd fire
    use: An instrument of espionage.
    truth: >-
      No cabinet in three capitals could keep a secret from the ambassador's wife. Her reflection would walk out at the
      side of the frame, stand at the back of some minister's mirror, and return to mouth what it had seen. It took
      longer and longer over its errands. Towards the end it came back wearing a ring.
    primary: >-
      The user's reflection watches from any mirror within 300 miles whose place the user knows, for up to an hour, and
      then mimes a report. Those watched notice it on a Per-4 roll.
    effect: >-
      The victim has no reflection for 1d days, and is at -2 to reactions from anyone who notices. It comes back looking
      pleased.
    activation: In every bright surface, the party's reflections pick up their things and leave.
    secondary:
      - Tells whether a mirror is being looked through from elsewhere
      - Lets the user see round one corner by any polished surface
      - Leaves a few words in mist on a faraway glass
    serendipity: >-
      A creature that kills by its gaze can be studied quite safely, although the reflection will not speak to the user
      for a week.
    clues:
      - Your reflection is a moment late, and slightly out of breath.
      - In a spoon beside it, you can see a room that is not this one.
      - The you in the window keeps glancing at the edge of the frame, as if waiting to be excused.
      - You know what colour a stranger's bedroom is. It brings back news.
    skills: [Lip Reading, Intelligence Analysis, Shadowing, Gesture, Body Language]
    statistics: >-
      Watches through one known mirror within 500 kilometres for an hour. Those watched need a hard AWE roll to notice.
    class: spie

  - id: family-resemblance
    line: Reshapes your face from a dead man's portrait, as a disguise
    yes: dead user fool body glass
    no: sound night house water beast far learn guard harm write moves crowd fire
    use: A means of disguise.
    truth: >-
      Four missing heirs came home to four great houses in one decade, and all were the same actor. An hour before the
      portrait of anyone dead, and the bones of the face move over. Small things come with it, such as a taste for
      quinces or a fear of one particular stair. Late in life he tried it on a picture of himself, for a joke, and it
      worked.
    primary: >-
      After an hour with a dead person's portrait, the user has that face, for +8 to Disguise. It fades in a week. Roll
      Will then, or keep one of the sitter's quirks.
    effect: >-
      The victim wears the face of someone long dead for 1d days. The change is a moderate pain, and one old person in
      every town knows them.
    activation: >-
      Cheekbones shift with a small creak. For a few breaths the whole party has the same chin, and it is not one of
      theirs.
    secondary:
      - Tells whether the sitter of a portrait is alive
      - Gives the user the sitter's voice for one sentence
      - Ages a painted face to show how it would look today
    serendipity: Locks, wards and family ghosts that knew the sitter are deceived as thoroughly as the lawyers.
    clues:
      - Your hat fits differently since you picked it up.
      - It grows warm in front of old pictures, and stays cold for new ones.
      - You have caught yourself smiling with somebody else's mouth.
      - An elderly passer-by began to greet you, and went white. It trades on a likeness.
    skills: [Disguise, Acting, Makeup, Heraldry, Mimicry, History]
    statistics: The user takes a dead sitter's face for 7 days. Only close kin get an AWE roll to doubt it.

  - id: better-half
    line: Traps an enemy in a mirror, leaving a fake
    yes: harm fool glass
    no: dead user sound night house water beast far learn guard write crowd fire
    use: A weapon that leaves no sign of a crime.
    truth: >-
      The victim goes into the glass, and the reflection comes out to carry on his life. It is left-handed, eats little,
      and is a good deal nicer. One mill town used it on the owner, then the magistrate, and then on anyone difficult,
      until there was room in there for only a few more. Visitors remark on how pleasant the people are, and on the
      knocking.
    primary: >-
      A person reflected in a mirror within 10 yards must win a Quick Contest of Will against 14 or change places with a
      docile copy. Breaking that mirror changes them back.
    effect: >-
      The victim is pulled hard against the nearest bright surface, for 1d crushing, and is left-handed for 1d days.
    activation: Palms flatten against the far side of anything that shines, and push.
    secondary:
      - Shows whether a person is the original
      - Stores one small object inside a mirror
      - Lets the user talk with anyone who is shut in a glass
    serendipity: >-
      Nobody ages or bleeds in there. A dying friend can be kept until a surgeon is found, if the copy will give up its
      place.
    clues:
      - Your parting has changed sides.
      - A finger laid on a polished surface near it sinks in by the thickness of a nail, and is gripped.
      - Your reflection looks more agreeable than you, and keener to be here.
      - From any glass nearby comes a faint, regular thumping. It has been used to put people away.
    skills: [Brainwashing, Acting, Wrestling, Hidden Lore, Body Language]
    statistics: One reflected target within 5 hexes makes a hard MSTR roll, or is replaced until the mirror breaks.
    charges: 3

  - id: company-portrait
    line: Shows in a crowd's portrait who dies next
    yes: learn crowd glass
    no: user sound night house water beast far harm fool body write moves fire
    use: An instrument of prediction.
    truth: >-
      Why had one man moved in every plate? The regiment's photographer built this to find out. In any picture of a
      company, the next to die is turned a little away, as if called from beyond the frame. The photographer gave up the
      trade after his daughter's wedding, and nobody has been shown those pictures.
    primary: >-
      In a picture of five or more living people, the one in most danger of death looks aside. If that death is
      prevented, someone else turns. Forewarned, the subject may reroll one failed roll against it.
    effect: >-
      The victim hears their name called from just out of sight, and turns. They are at -2 to active defences for 1d
      hours.
    activation: >-
      There is a white flash. In the after-image the party stands in a neat row, and one of them is looking the other
      way.
    secondary:
      - Fades from a picture everyone who has since died
      - Shows by the angle of the head whether it is days or years
      - Makes any group keep perfectly still for five seconds
    serendipity: Sketch the party before each of two roads. If the head turns further for one, take the other.
    clues:
      - You have all, without discussing it, arranged yourselves with the tall ones at the back.
      - It does nothing for one person and little for two. It needs enough to choose from.
      - The head on a coin beside it has turned away.
      - One of you feels singled out, and would rather not say so.
    skills: [Fortune-Telling, Diagnosis, Leadership, Soldier, Mathematics]
    statistics: Marks the next to die in a picture of five or more. That persona may reroll one failed roll.

  - id: hue-and-cry
    line: Guards a house by making its mirrors scream
    yes: sound house guard glass
    no: dead user night water beast far fool body write moves crowd fire
    use: An alarm that nobody sleeps through.
    truth: >-
      Sixty mirrors, and no locks, kept the jeweller's widow safe. When anyone enters uninvited, his own reflection sees
      him and screams, in his own voice, from room to room. Few thieves got past the hall, and none was ever quite well
      again. One evening she came home from a séance, let herself in, and they all began.
    primary: >-
      Guards one building with at least one mirror. An intruder's reflection wakes everyone within 100 yards, and the
      intruder rolls a Fright Check at -3.
    effect: >-
      The victim's reflection shrieks at the sight of them for 1d hours. They roll a Fright Check the first time, and
      cannot use Stealth near glass or water.
    activation: Somebody's reflection looks past them at the rest of the party, and slowly opens its mouth.
    secondary:
      - Holds the last intruder's face in the glass until morning
      - Cracks every pane in a room with one cry
      - Whimpers when someone is standing outside the door
    serendipity: A possessed person counts as two, of whom only one was invited.
    clues:
      - Glass rings faintly near it, on a note that is very like a voice.
      - Your reflection looked at you as though you had no business here.
      - It settles once you have been introduced. Strangers are what it minds.
      - Your throat is raw, and you have not raised your voice all day.
    skills: [Traps, Stealth, Lockpicking, Singing, Intimidation]
    statistics: >-
      Guards one building. An intruder wakes everyone within 50 hexes, and makes a hard MSTR roll or flees for 2d6 units.
