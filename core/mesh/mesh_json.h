#pragma once

#include "core/mesh/mesh.h"

/// A model as the web player is given it, so that it needs no reader of glTF. Its textures must be whole images.
namespace rw {

Json jsonOfMesh(const Mesh& mesh);
/// Of what jsonOfMesh() wrote.
Mesh meshOfJson(const Json& json);

} // namespace rw
