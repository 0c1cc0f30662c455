#pragma once

#include "core/model/project.h"

namespace rw {

Result<Project> newWorld(const Project& project, const std::string& name, IdSource& ids);

/// Places a site, under an id that the world does not have yet.
Result<Project> addSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                const std::string& site, Point position);
Result<Project> moveSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                 Point position);
Result<Project> removeSiteInstance(const Project& project, const std::string& world, const std::string& id);

} // namespace rw
