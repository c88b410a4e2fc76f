# These suit any object, and never suggest a purpose. {who} is the character affected, who may be only a bystander.

titles:
  injury: 🥀 It takes its due
  cosmetic: 🕸️ It leaves a mark
  embarrassment: 🪢 It takes a liberty
  nothing: 🌑 It keeps still
  damaged: 🕯️ Something gives
  demonstration: 👁️ It shows what it is
  primary: 🗝️ It knows your hand
  serendipity: 🌒 It keeps nothing back

mishaps:
  injury:
    - A bruise comes up on {who}, in the shape of a grip with too many fingers.
    - The cold goes into {who} as far as the bone, and turns over there.
    - Nobody sees it move. {who} is on the ground, trying to remember how breathing goes.
    - Every old injury that {who} has ever had aches at once, in order.
    - Something takes {who} by the wrist and bends it, slowly, to see how far it goes.
    - "{who} misses three heartbeats, and distinctly feels them being taken."
    - A weight settles on {who}, about that of a grown man, until something creaks.
    - "{who} is bitten through the sleeve. The sleeve is not marked."
    - Its shadow slips across {who}, and leaves a stripe like a scald.
    - "{who} steps back from it and falls much further than the ground should allow."
  misfire:
    - It has been waiting a long time to do this to someone, and {who} is nearest.
    - Everything goes quiet round {who}, in a circle about a yard across.
    - It considers each of you in turn, and goes back to {who}.
    - "{who} begins to say that nothing is happening."
    - For a moment it mistakes {who} for someone that it used to know.
    - The others find that they have all stepped away from {who}.
    - It does its work on {who} quickly and neatly, from long practice.
    - Something leaves it, low to the ground, and reaches {who} before anyone can point.
    - "{who} looks up with an odd, attentive expression, and then it arrives."
    - It gives way all at once, like a door that was being held from inside. {who} is in front of it.
  cosmetic:
    - One lock of hair goes white on {who}, from the tip to the root.
    - Every button that {who} is wearing has been done up one hole along.
    - A sooty thumbprint appears on {who}, just under the jaw.
    - Frost furs {who} down one side, and is slow to melt.
    - "{who} smells of lilies now, quite strongly."
    - Mildew blooms across {who} from collar to hem, in a pattern like lace.
    - "{who} has earth under every fingernail."
    - The colour drains out of whatever {who} is wearing, leaving it fit for a funeral.
    - A century of cobweb settles over {who}, already dusty.
    - "{who} casts a shadow that is a little too tall, and stoops to hide it."
    - Every pocket that {who} has is full of dead leaves.
    - A band of black crape has been sewn on {who}, round the left arm.
    - "{who} is wet through on the left side, with rain from some other day."
    - A neat row of pins has been put in round {who}, as if for a fitting.
    - "{who} has a crease down one cheek, as from lying a long time on lace."
  embarrassment:
    - "{who} tries to put it down, and finds that it is the one doing the holding."
    - "{who} has been smiling for some time, and cannot find the way to stop."
    - It has a fold of sleeve, and draws {who} in by a stitch every few seconds.
    - "{who} calls it Mother, quite naturally, and nobody likes to mention it."
    - For a while, {who} can only walk backwards, so as to keep it in view.
    - Tears run down from one eye. {who} feels nothing, and suspects that they belong to someone else.
    - "{who} keeps saying we, and does not mean the party."
    - One hand goes on stroking it after {who} has decided to stop.
    - "{who} is kneeling, and has no memory of getting down."
    - "{who} has to think about each blink for the next few minutes."
    - "{who} has tucked a coat round it, and is asking the others to keep their voices down."
    - "{who} laughs at something that it has not said, and will not explain."
    - For a minute, {who} does everything twice, the second time more slowly.
    - "{who} asks it for permission to stand up, and waits."
    - "{who} introduces each member of the party to it, by full name."
  nothing:
    - It keeps perfectly still, in the way that a hare does.
    - "{who} is on the edge of understanding, and something in the mind declines."
    - Nothing happens. It goes on happening for an unpleasantly long time.
    - "{who} finds a promising scratch, and then the fingernail that made it."
    - It lets {who} try everything, with great patience.
    - There is a small movement, but it is only {who} trembling.
    - "{who} looks away for a second, and it is all to do again."
    - Somebody says to try the other side. Nobody admits to having said it.
    - It is exactly as it was, except that it is an inch nearer.
    - "{who} works on until the feeling of being humoured becomes too strong."
    - "{who} takes careful notes, and finds that they are the same word all the way down."
    - It waits until {who} has quite finished, and goes on waiting.
    - "{who} knocks on it, and is very glad to get no answer."
    - Everyone has the impression that it was about to, and then saw them looking.
    - "{who} counts its sides, and decides not to count them again."
  activated:
    - It draws a long breath, with nothing to draw it into.
    - "{who} lets go, but it no longer needs the help."
    - A pulse begins in it, slow at first, and then in step with {who}.
    - Something that has been leaning on the inside of it for years falls through.
    - The air tightens, as it does before bad news.
    - It stirs and stretches, without changing shape.
    - "{who} feels a catch lift, somewhere behind the breastbone."
    - All the warmth nearby goes into it, and is put to use.
    - It takes up where it left off, in the middle of something.
    - There is no sign at all. Everyone simply knows that it has started.
  damaged:
    - There is a small, wet click, like a knuckle.
    - It lets out a sigh that might be pain or satisfaction.
    - Something inside it drops, and is not heard to land.
    - "{who} feels it flinch, and then pretend that it did not."
    - A thread of black dust runs out of it for a while, and stops.
    - It goes cold under the hand, and then, by degrees, a little less cold.
    - There is a noise like a stitch giving way, and then another.
    - A crack runs across it and closes up again behind itself.
    - "{who} has an urge to apologise, and does."
    - Something scrabbles briefly in it, and either settles or gives up.

props:
  - an empty rocking chair
  - the only lamp
  - a coat that nobody remembers hanging up
  - a dressmaker’s dummy
  - a vase of dried honesty
  - the stuffed owl
  - something under a dust sheet
  - a case of pinned butterflies
  - the spare place at table
