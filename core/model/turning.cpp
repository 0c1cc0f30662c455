#include "core/model/turning.h"

namespace rw {

Flips turnedFlips(Lattice lattice, Flips flips, Turn turn)
{
    const bool rotates = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool across = (flips & flipHorizontal) != 0;
    const bool down = (flips & flipVertical) != 0;
    if (lattice <= Lattice::Diamonds) {
        if (rotates && lattice == Lattice::Diamonds)
            return flips;
        // Swapping x and y after a flip is the same as the other flip after the swap.
        if (rotates)
            flips = (across ? flipVertical : 0) | (down ? flipHorizontal : 0) | (~flips & flipDiagonal);
        return flips ^ (turn == Turn::FlipHorizontally || turn == Turn::Clockwise ? flipHorizontal : flipVertical);
    }
    // Any state is a mirroring or none, and then so many sixths of a turn. Both flips together are half a turn.
    const int before = hexagonTurnOf(flips) + (down ? 3 : 0);
    const int after[] = {12 - before, 15 - before, before + 1, before + 5};
    const int sixths = after[static_cast<int>(turn)] % 6;
    const bool mirrors = (across != down) == rotates;
    return (mirrors != (sixths >= 3) ? flipHorizontal : 0) | (sixths >= 3 ? flipVertical : 0)
           | (sixths % 3 == 1 ? flipDiagonal : 0) | (sixths % 3 == 2 ? turnThird : 0);
}

} // namespace rw
