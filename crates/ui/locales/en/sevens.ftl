sevens-title = Sevens
sevens-ask-players = Type up to four names, with commas between them, as in "ann,bob"; the computer takes the other seats. Or press Enter to play against three computers.
sevens-help =
    Your turn:
      7s         play that card, or cover it if you cannot play
      7          the same, if only one seven fits
      Enter      on a terminal, your only choice
      play S7    said in full; so is cover S7
      pass       in Fan Tan, when you cannot play
      scores     the score sheet of a match
    A card is a suit (S spades, H hearts, D diamonds, C clubs) and a rank
    (A, 2 to 10, J, Q, K), in either order. On the table, _ is a card that can be
    played next. In your hand, such a card is in [brackets].
sevens-rules =
    All the cards are dealt. Whoever holds the seven of spades opens with it.

    In turn, lay a seven, or the card next above or below one of its suit on the
    table. Each suit so grows from its seven, down to the ace and up to the king.
    If you can play, you must.

    If you cannot, cover a card: lay it face down, unseen by the others. It never
    comes back, so the cards beyond it in its suit can never be played.
    When all hands are empty, your covered cards count against you, from ace 1 to
    king 13. The lowest score wins, and a tie is shared.

    In Fan Tan (--rules fan-tan) you pass instead of covering. The first empty hand
    wins, and the others score the cards that they still hold.

    In a match of several deals (--deals N) the lowest total wins.

## Cards and actions, as they are typed

sevens-suit-S = S
sevens-suit-H = H
sevens-suit-D = D
sevens-suit-C = C
sevens-action-play = play { $card }
sevens-action-cover = cover { $card }
sevens-action-pass = pass
sevens-concealed = cover

## The picture

sevens-table = Table
sevens-table-of-match = Table, deal { $deal } of { $deals }
sevens-new = (* new)
sevens-in-hand = Hand
sevens-covered = Covered
sevens-left-in-hand = Left in hand
sevens-points = Points
sevens-total = Total
sevens-hand = { $name } holds   { $cards }
sevens-own-covered =
    Covered, for { $points ->
        [one] 1 point
       *[other] { $points } points
    }:  { $cards }
sevens-do-play = Type a card in brackets to play it, such as { $card }.
sevens-do-cover = You cannot play. Type any card to cover it, such as { $card }.
sevens-do-pass = You cannot play. Type pass.
sevens-enter-plays = Only one card can be played. Enter plays { $card }.
sevens-enter-covers = You cannot play. Enter covers your last card, { $card }.
sevens-enter-passes = You cannot play. Enter passes.

## Play

sevens-plays = { $name } plays { $card }.
sevens-covers = { $name } covers a card.
sevens-passes = { $name } passes.
sevens-deal-ends = Deal { $deal } is over.
sevens-no-scores = No deal has ended yet.
sevens-ending-lowest_total = the lowest score

## Hints

sevens-hint = { $action }: { $why }. Expected score: { $points }. Chance to win the deal: { $chance }.
sevens-hint-play = Play { $card }
sevens-hint-cover = Cover { $card }
sevens-hint-pass = Pass
sevens-why-forced = you have no other choice
sevens-why-clears-way = it clears the way towards your { $cards }
sevens-why-holds-back = it lets you keep back { $card }, which shuts in the others' { $cards }
sevens-why-opens-nothing = it opens nothing for the others
sevens-why-already-blocked = it is lost anyway, as it lies beyond a card that you covered
sevens-why-blocks-others = it blocks nothing of yours, but blocks the others' { $cards }
sevens-why-costs-only-itself = it blocks nothing of yours
sevens-why-plays-out-best = it does best when the likely deals are played out
sevens-fault-blocks-own = covering { $card } blocks your own { $cards }
sevens-fault-keeps-lost = covering { $card } gives up a card that might still be played, while { $lost } was lost already
sevens-fault-costs-more = covering { $card } costs more points than covering { $cheaper }
sevens-fault-spares-rivals = covering { $better } would have blocked the others' { $cards }
sevens-fault-opens = playing { $card } opens the way for the others' { $cards }, and for none of yours
sevens-fault-waiting = playing { $better } would have cleared the way towards your { $cards }

## Refusals

sevens-unreadable = That is not a card or a command. Type a card like 7s, H10 or QC.
sevens-which-suit = That could be { $cards }. Add the suit.
sevens-no-card-of-rank = You have no { $rank } that can be used now.
sevens-not-your-turn = It is not your turn.
sevens-not-in-hand = You do not hold { $card }.
sevens-must-open = The deal opens with the seven of spades.
sevens-not-playable = { $card } cannot be played until { $after } is on the table.
sevens-must-play = You can play { $cards }, so you must play.
sevens-must-cover = There is no passing in this game. You cannot play, so cover a card.
sevens-must-pass = There is no covering in Fan Tan. You cannot play, so pass.

## The command line

sevens-players = Sevens is for 4 players, or for 3 to 8 with --rules fan-tan, not for { $players }
sevens-deals = a match has 1 to 1000 deals, not { $deals }
sevens-deal-not-a-card = --deal has "{ $word }", which is not a card; write cards like S7, 10h or CK
sevens-deal-count = --deal needs 3 to 8 hands with / between them, but has { $hands }
sevens-deal-twice = --deal has { $card } twice
sevens-deal-missing = --deal lacks { $cards }
sevens-deal-uneven = --deal is not dealt evenly: the size of hand { $hand } is { $cards }
sevens-deal-seats = --deal has { $hands } hands, but --seats is { $players }
