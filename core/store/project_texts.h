#pragma once

#include "core/model/project.h"

namespace rw {

/// A project as the contents of its files, by their paths from its folder. No content means no such file.
using FileText = std::optional<std::string>;
using FileTexts = std::map<std::string, FileText>;

/// The files that differ. The settings and the manifest come first.
std::vector<std::string> changedFiles(const Project& before, const Project& after);
/// Nothing also for an asset that cannot be read.
FileText textOf(const Project& project, const std::string& file);
FileTexts textsOf(const Project& project, const std::vector<std::string>& files);
Result<Project> withText(Project project, const std::string& file, const FileText& text);
Result<Project> withTexts(Project project, const FileTexts& texts);

} // namespace rw
