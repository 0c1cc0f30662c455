#pragma once

#include "core/edit/biome_edits.h"

namespace rw {

/// A rule that names an unknown type, or can never fire.
struct BiomeFault {
    std::string message;
    std::string remedy; ///< What `fix` does; empty if there is none.
    std::function<Result<Project>(const Project&, IdSource&)> fix;
};

std::vector<BiomeFault> biomeFaults(const Biome& biome, const KnownTypes& known, Noise noise);

} // namespace rw
