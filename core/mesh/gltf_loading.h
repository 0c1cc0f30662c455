#pragma once

#include "core/model/project.h"

#include <tiny_gltf.h>

namespace rw {

/// Has tinygltf parse a model, once it is known to be safe to. The files that it names come from the assets.
Result<tinygltf::Model> loadModel(const ByName<Asset>& assets, const std::string& file, const std::string& bytes);

} // namespace rw
