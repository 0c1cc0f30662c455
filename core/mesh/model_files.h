#pragma once

#include "core/mesh/mesh.h"

/// Which files a project's 3D look is made from.
namespace rw {

bool isModelFile(const std::string& file);

/// The JSON of a `.gltf` or a `.glb` file.
Result<Json> jsonOfModel(std::string_view bytes);

std::string withoutPercentEscapes(std::string_view uri);

/// Where a URI in the model at that path leads. One that has a scheme, starts at a root or climbs out of the path's
/// first folder is refused.
Result<std::string> fileOfUri(const std::string& model, std::string_view uri);

/// The buffers and images that the model at that path keeps in other files.
Result<std::vector<std::string>> companionsOf(const std::string& model, std::string_view bytes);
/// The same for an asset. None if it cannot be read.
std::vector<std::string> companionsOf(const ByName<Asset>& assets, const std::string& model);

/// A texture or a model that something names. The project may lack it.
struct Use3d {
    std::string name;
    bool isModel = false;
    std::string user;      ///< In words: "terrain type 'wall'".
    std::string room{};    ///< If that is an object,
    Id object{};           ///< which.
    bool isCertain = true; ///< Otherwise the game may mean something of its own by it.
};

std::vector<Use3d> usesIn3d(const Project& project, const Room& room);
/// By terrain types and actors.
std::vector<Use3d> usesInTables3d(const Project& project);
/// Both.
std::vector<Use3d> usesIn3d(const Project& project);

} // namespace rw
