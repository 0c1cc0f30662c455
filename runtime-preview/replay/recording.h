#pragma once

#include "core/model/playtest.h"

namespace rw::runtime {

/// Lengthens the last stretch if it has the same keys.
inline void record(std::vector<Held>& input, Held held)
{
    if (input.empty() || input.back().keys != held.keys)
        input.push_back(held);
    else
        input.back().frames += held.frames;
}

inline int framesOf(const std::vector<Held>& input)
{
    int frames = 0;
    for (const Held& held : input)
        frames += held.frames;
    return frames;
}

} // namespace rw::runtime
