#pragma once

#include "editor/api/registrar.h"

namespace rw::editor {

/// In the order in which they are added, which is that of their panels' tabs.
std::vector<Feature> allFeatures();

} // namespace rw::editor
