#pragma once

#include "core/model/project.h"

/// What a site offers to the worlds that place it: anchors to be joined by, and gateways to be entered by.
namespace rw {

/// Adds an `anchor` object to a room, at a position in the room's pixels.
Result<Project> addAnchorObject(const Project& project, const std::string& room, const std::string& name, Vec position,
                                IdSource& ids);

/// Makes an anchor object of an instance's room, given by its name or id, an anchor of the site.
Result<Project> promoteAnchor(const Project& project, const std::string& site, const std::string& instance,
                              const std::string& object, const std::string& name);
/// Joins in every world follow.
Result<Project> renameAnchor(const Project& project, const std::string& site, const std::string& name,
                             const std::string& newName);
/// Sites that were joined by it stay where they are.
Result<Project> demoteAnchor(const Project& project, const std::string& site, const std::string& name);

/// Links between sites that ran through a room go when it stops being a gateway.
Result<Project> setGateway(const Project& project, const std::string& site, const std::string& instance, bool gateway);

} // namespace rw
