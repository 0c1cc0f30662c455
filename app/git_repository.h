#pragma once

#include "core/model/project.h"
#include "core/store/files.h"

namespace rw::app {

/// The git repository that a project's folder is in.
struct GitRepository {
    Path folder;

    /// What git prints, without the last line's end.
    Result<std::string> run(const std::vector<std::string>& arguments, const std::string& input = {}) const;
    /// The project as a commit has it, given what the folder holds now. Its assets are the folder's.
    Result<Project> projectAt(const std::string& commit, const Project& now) const;
    /// Makes the last commit again with these files as they are now, and with the same parents and message.
    Result<> amendWith(const std::vector<std::string>& files) const;
};

} // namespace rw::app
