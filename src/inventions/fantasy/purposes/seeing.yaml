skills: [Fortune-Telling, Research, Meditation]

purposes:
  - id: absent-face
    line: Shows a far friend in water; costs a memory
    yes: price water learn far
    no: dead beast fire night words road war heal shape green stone hide harm house sleep
    use: A means of seeing those who are away.
    truth: >-
      It makes its picture out of what you remember, and the memory is used up. A captain's wife looked into the
      washtub every evening of a seven-year voyage, and knew him safe through all of it. When he came up the path she
      recognised him at once, as the man from the water, and asked what he wanted.
    primary: >-
      Any still water shows a person whom the user knows well, at any distance, for five minutes and without sound.
      The player names one memory of that person, which is gone for good.
    statistics: >-
      Shows a well-known persona at any range for five minutes. Each use erases one memory of them, chosen by the
      player.
    effect: The victim forgets one companion entirely for 1d hours, while that face looks up from every puddle.
    activation: >-
      Every wet surface clears like a window, and in each is somebody who is missed. A happy afternoon goes quietly
      out of your head.
    secondary:
      - Tells whether an absent friend is alive, for nothing
      - Makes muddy water clear enough to drink
      - Shows in a bowl one of the memories that others have paid
    serendipity: It will accept a memory that the user would give anything to be rid of.
    clues:
      - The reflection in your cup was not yours, just then, and it was someone you know.
      - You start to tell an old story about a friend, and find a clean hole in the middle.
      - It is heavier in the hands of the homesick.
      - Dew that gathers near it holds tiny rooms and roads, with people moving in them.
    skills: [Psychology, Observation, Area Knowledge, Autohypnosis, Intelligence Analysis]

  - id: pyre-heir
    line: Finds a dead lord's heir with funeral fire
    yes: fire dead learn
    no: price beast water night words road war heal shape green stone hide harm sleep
    use: A settler of inheritances.
    truth: >-
      The marcher lords left so many sons that every funeral was followed by a war, until a hermit brought this down
      from the hills. It lifts one tongue of flame from the pyre, which goes and stands over whoever the dead man knew
      in his heart should follow him. It was put away after the day that it passed down a line of six princes, crossed
      the yard and settled on the girl who did the geese.
    primary: >-
      A flame kindled from any part of a corpse drifts at Move 3 to the person whom the dead would have chosen, and
      crowns them harmlessly for a day. Witnesses react to that claim at +4. It works once for each death.
    statistics: >-
      A flame from a corpse leads to its chosen heir at 1 hex a unit. The heir has +4 CHA among witnesses for a day.
    effect: The flame settles on the victim, and then thinks again. They take 1d burning and lose their hair.
    activation: >-
      A circlet of pale fire rises and goes along the company at brow height. It pauses at each, as an old man might
      who was looking for a likeness.
    secondary:
      - Shows whether two people are of one blood, by a spark that jumps between them
      - Lights a pyre or a beacon in any downpour
      - Names the last rightful owner of an heirloom
    serendipity: A dead thief's flame goes to the partner whom he trusted, and so to the loot.
    clues:
      - Sparks from your fire keep settling on the same person, and do not burn them.
      - Near old ashes it grows solemn, like one who has been trusted with a last message.
      - There is a ring of warmth round your brow, which lifts off again, disappointed.
      - You feel yourself being compared with somebody's grandfather.
    skills: [Heraldry, Law, Politics, Religious Ritual, History]

  - id: house-dream
    line: Reveals a house's past in your dreams
    yes: sleep learn house
    no: price beast water fire words road war heal shape green stone far hide harm
    use: A window on the past.
    truth: >-
      Houses go over things, as old people do, and with this beside the bed a guest can overhear. It was made for a
      foundling who had only a street to go on. She took service in each house in turn, and in the twenty-third dreamed
      of a basket being carried downstairs, and of who had stood at the top and let it go.
    primary: >-
      After an hour's sleep indoors, the user dreams one event from the building's past, as a silent onlooker. A
      Dreaming or Will-4 roll chooses which; otherwise the house offers its favourite.
    statistics: >-
      An hour's sleep shows one event from a building's past. An MSTR roll lets the persona choose the event.
    effect: >-
      The victim falls asleep for 2d minutes, and lives through the worst night that the place has known. They wake
      down 1d FP.
    activation: >-
      A heavy drowsiness comes down. Through half-shut eyes the place has different furnishings, and people in old
      clothes are walking through you.
    secondary:
      - Lets the bearer find their way about any house in the dark
      - Outlines doors that have been walled up
      - Makes a bare floor as restful as a feather bed
    serendipity: A single beam or doorstep remembers the whole building, long after the rest has burnt.
    clues:
      - Indoors, you step round furniture that is no longer there.
      - All morning you have been grieving for a family that you met while you were asleep.
      - It is blank in the open air, and thick with something under an old roof.
      - Floorboards creak near it in sequence, like a thing being gone over again.
    skills: [Dreaming, Architecture, History, Housekeeping, Carpentry]

  - id: grave-flowers
    line: Grows flowers to show where the dead lie
    yes: green dead learn
    no: price beast water fire night words road war heal shape stone harm house sleep
    use: A finder of graves.
    truth: >-
      After the war of the two brothers, the mothers of both sides paid for this together, and carried it over every
      field where there had been fighting. Wherever someone lies unmarked, it brings up whatever grew by their own
      front door. That is how they knew whose was whose.
    primary: >-
      Within 100 yards, flowers rise in a minute over every buried body, through snow or paving. Naturalist tells the
      person's home district from the kind. Over the murdered they open red.
    statistics: Marks every buried body within 50 hexes. An INT roll tells where each came from.
    effect: >-
      The victim is mistaken for a grave. Violets root in their clothes and skin, for 1d-2 injury and a day of -2 to
      reactions.
    activation: >-
      A scent of cottage gardens rolls out. Here and there the ground breaks into bloom, in patches about as long as a
      person.
    secondary:
      - Keeps a cut flower fresh for as long as the one who picked it lives
      - Quiets a restless grave for a year
      - Wilts a posy that is laid on an empty tomb
    serendipity: Kings are buried with their treasure, and come up as a very large bed of lilies.
    clues:
      - Seedlings have come up where it lay, in the outline of a mouse.
      - You feel that you ought to take your hat off, at certain spots and not at others.
      - Out of all season, you catch the scent of whatever grew outside your childhood home.
      - It hangs downward with a mourner's attention, searching about a spade's depth under the turf.
    skills: [Gardening, Naturalist, Archaeology, Religious Ritual, Herb Lore]

  - id: ember-oath
    line: Finds out whoever speaks a lie, by fire
    yes: words fire learn
    no: price dead beast water night road war heal shape green stone far hide house sleep
    use: A test of truthfulness.
    truth: >-
      A bishop who had watched an innocent girl carry the hot iron prayed for a year that the fire might go only where
      it belonged. He was given this. He tried it first on himself, alone, with the creed, and governed the see for
      twenty years more without speaking.
    primary: >-
      For ten minutes, three times a day, anyone within 3 yards who knowingly says a falsehood takes 1d-2 burning (at
      least 1) and breathes visible flame. The user is not exempt. Silence is safe.
    statistics: >-
      Three times a day, for ten minutes, any lie told within 2 hexes does 1d4 damage to the liar. There is no saving
      throw.
    effect: >-
      All the victim's small untruths of the past week catch at once. They take 1d burning, and mumble for a day.
    activation: >-
      Every mouth tastes of cinders. Somebody says that there is nothing to worry about, and it comes out with a spurt
      of flame.
    secondary:
      - Browns the false lines of a document, as if held to a candle
      - Lets one who speaks truly hold a live coal
      - Grows warm when a promise made over it is broken
    serendipity: An obliging companion with a tall story can light a fire in any weather.
    clues:
      - You say that you are sure it is harmless, and your tongue smarts.
      - A wisp of smoke follows some remarks and not others, chiefly the compliments.
      - Everyone near it has begun choosing their words, like people crossing a hot floor.
      - Ask a question in its presence and the air tightens, dry as tinder, until the answer comes.
    skills: [Detect Lies, Interrogation, Law, Theology, Fire Eating]

  - id: ember-hound
    line: Makes a hound of fire to guard your sleep
    yes: fire beast sleep
    no: price dead water words learn heal shape green stone far hide house
    use: A watchman for a camp.
    truth: >-
      A charcoal burner's dog lay so many years by the kiln that, when she was gone, the fire had learned her ways. He
      made this to call them out of any blaze. She turns round three times, lies down with her chin on the embers, and
      has never let anything get near a sleeping person; but she cannot be stroked, and does not understand why.
    primary: >-
      A fire becomes a hound while anyone beside it sleeps. She has Per 16, wakes the camp at any threat, and bites at
      skill 13 for 1d+1 burning. She stays within 10 yards of the embers.
    statistics: >-
      A camp with a fire cannot be ambushed. The hound has 20 Hit Points and bites for 2d6 damage within 5 hexes of it.
    effect: She is overjoyed to see the victim, and jumps up. They take 1d+1 burning, and their clothes catch.
    activation: >-
      Sparks gather into four legs and a tail. The thing shakes itself, scattering cinders, and goes to sniff the
      edges of the place.
    secondary:
      - Keeps a fire in until morning on a single log
      - Sends a spark the size of a puppy to fetch a straggler
      - Dries wet boots and blankets without scorching them
    serendipity: Given a glove to smell and then burn, she will point towards its owner.
    clues:
      - There are paw prints in the ash, and they are still glowing.
      - The nearest flame pricks up two points whenever a twig snaps.
      - As you nod off, something warm and heavy settles across your feet.
      - It crackles low at strangers, and has stopped doing so at you.
    skills: [Animal Handling, Survival, Observation, Veterinary, Fire Eating]
