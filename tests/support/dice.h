#pragma once

#include <rapidcheck.h>

#include <array>

namespace rw::test {

/// Random numbers that one random edit is made from.
using Dice = std::array<std::uint8_t, 6>;

/// For use inside a property. The rolls get more as the trials go on, but each is of the full range from the start.
inline std::vector<Dice> rollDice()
{
    return *rc::gen::container<std::vector<Dice>>(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Dice>()));
}

} // namespace rw::test
