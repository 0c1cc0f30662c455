#pragma once

#include "core/model/project.h"

namespace rw {

/// All that play needs of a project, as one JSON object of its files' texts. Of its assets it has only the names. It
/// has no playtests, and nothing that is only for editing.
Json bundleOf(const Project& project);
/// Each asset is there, and empty.
Result<Project> projectOfBundle(const Json& bundle);

} // namespace rw
