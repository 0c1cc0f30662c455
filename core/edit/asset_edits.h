#pragma once

#include "core/model/project.h"

#include <set>

namespace rw {

/// A row of the Assets registry.
struct ListedAsset {
    std::string id;
    std::string type; ///< `image`, `audio`, `model` or `json`.
    std::string file;
    std::size_t row = 0;
};

std::vector<ListedAsset> listedAssets(const Project& project);
/// By its extension; empty if it is none of those.
std::string assetTypeOf(const std::string& file);

/// By its image layers, and by its own properties and those of its layers and objects.
std::vector<std::string> filesNamedIn(const Project& project, const Room& room);
/// The images of tilesets, sprites, image layers and the textures of terrain.
std::set<std::string> drawnFiles(const Project& project);

/// What uses each file, in words: "tileset 'stone'". The project may lack the file.
std::map<std::string, std::vector<std::string>> assetUses(const Project& project);

struct AddedAsset {
    Project project;
    std::string file;
};

/// Copies a file into the project and lists it. The same file twice is one asset; another of that name gets a number.
Result<AddedAsset> addAsset(const Project& project, const std::string& fileName, std::string bytes, IdSource& ids);
/// The same for a model, with the buffers and images that it names, which `readBeside` reads by their paths from the
/// model's folder. A model that has any gets a folder of its own.
Result<AddedAsset> addModel(const Project& project, const std::string& fileName, std::string bytes,
                            const std::function<Result<std::string>(const std::string&)>& readBeside, IdSource& ids);
/// Gives a file a row in the Assets registry, if there is one and it has none.
Result<Project> listAsset(const Project& project, const std::string& file, IdSource& ids);
Result<Project> listAssets(Project project, const std::vector<std::string>& files, IdSource& ids);
/// Gives a file other content, or brings back one that is missing.
Result<Project> replaceAsset(const Project& project, const std::string& file, std::string bytes);
/// Whether drawing on images is all that has been done to make one of the other. Neither play nor the checks depend on
/// that.
bool differsOnlyInPixels(const Project& one, Project other);
/// Has the tilesets, sprites, image layers and picture values of one file draw from another.
Project withImageSwapped(const Project& project, const std::string& file, const std::string& other);
/// Removes the file and its rows. What used it is left with a missing file.
Result<Project> removeAsset(const Project& project, const std::string& file);

} // namespace rw
