#pragma once

#include "core/layout/scene.h"
#include "core/store/files.h"

namespace rw {

struct ImportOptions {
    /// A layer of this name fills the terrain with `solid`, as those named `collision` or `collisions` do.
    std::string collisionLayer;
    /// Of a CSV grid that is not Unicode.
    std::string encoding;
    /// Where the project is kept, if anywhere yet. Sources are known again by their path from here.
    Path projectFolder;
    /// Told of each file before it is read. Returning false cancels the import.
    std::function<bool(const Path&)> onFile;
};

struct Imported {
    Project project;
    Warnings warnings;
    std::vector<std::string> rooms; ///< Those that were added or updated.
    std::vector<std::string> sites;
    std::optional<Subject> subject;     ///< The best thing to look at first.
    std::vector<std::string> sprites{}; ///< Those that were files of their own.
};

/// Adds foreign files to a project. The format of each is told by its content. Nothing is written to disk.
Result<Imported> importFiles(const Project& project, std::span<const Path> files, const ImportOptions& options = {});

} // namespace rw
