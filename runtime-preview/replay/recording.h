#pragma once

#include "core/model/playtest.h"

namespace rw::runtime {

/// Lengthens the last stretch if it has the same keys.
inline void record(std::vector<InputRun>& input, InputRun held)
{
    if (input.empty() || input.back().keys != held.keys)
        input.push_back(held);
    else
        input.back().frames += held.frames;
}

inline int framesOf(const std::vector<InputRun>& input)
{
    int frames = 0;
    for (const InputRun& held : input)
        frames += held.frames;
    return frames;
}

} // namespace rw::runtime
