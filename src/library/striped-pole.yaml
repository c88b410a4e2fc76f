artifacts:
  - name: Striped pole
    game: exp
    setting: comic
    description: >-
      A stubby pole in red and white spirals, a metre long and absurdly heavy, with a brass knob at each end.
      It creaks like a ship, even when it is lying still.
    use: A hand weapon, for use at a distance from the hand.
    truth: >-
      A jousting lance for knights who travel by bus. A huge spring shoots it out to five metres, point first, and
      forty turns of the knob wind it back. Nothing on the outside says which end is the front.
    statistics: Strikes at up to 3 hexes as a small lance, for 4d4 damage. Winding it back takes 10 units.
    class: mercenary
    tl: 5
    labels: none
    difficulty: normal
    durability: sturdy
    activation: >-
      With a noise like a dropped piano, the pole is suddenly five metres long. A small, jolly pennant unfurls on
      the far side of whatever was in the way.
    circles:
      A: The stripes are not paint. They are the edges of tubes, packed tightly one inside another.
      B: One knob turns with a ratchet's click, and each click is harder than the last.
      C: A leather pad folds out of the side. It tucks rather comfortably under the arm.
      D: With the pad under your arm, your thumb lies on a catch. A steel point glints in the far knob.
      E: Something inside slips by one tooth. The stripes are creeping round on their own.
      F: The whole pole is bowed and groaning, and a rivet is slowly working its way out.
    weapon: Lance, small
