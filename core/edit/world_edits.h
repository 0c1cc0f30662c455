#pragma once

#include "core/model/project.h"

namespace rw {

Result<Project> newWorld(const Project& project, const std::string& name, IdSource& ids);

/// Places a site, under an id that the world does not have yet.
Result<Project> addSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                const std::string& site, Point position);
/// Undoes its join, if it has one. Sites that are joined to it follow.
Result<Project> moveSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                 Point position);
/// Sites that were joined to it stay where they are.
Result<Project> removeSiteInstance(const Project& project, const std::string& world, const std::string& id);
Result<Project> renameSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                   const std::string& newId);

/// Places the site so that the two anchors meet. It follows when a room in either site moves or is resized.
Result<Project> joinSites(const Project& project, const std::string& world, const std::string& id, const Join& join);
/// Frees the site where it stands.
Result<Project> detachSite(const Project& project, const std::string& world, const std::string& id);
/// Whether `ancestor` is the site instance itself, or the one that it is joined to, and so on.
bool followsSite(const World& world, const std::string& id, const std::string& ancestor);

/// Links rooms of two site instances, and makes them gateways. It merges with an existing link as link() does.
Result<Project> linkSites(const Project& project, const std::string& world, const WorldLink& added);
Result<Project> unlinkSites(const Project& project, const std::string& world, const RoomKey& a, const RoomKey& b);

/// After an edit has taken away sites, anchors or gateways: frees the sites that were joined by them, where they stood
/// before, and drops the links that ran through them. References that were broken already are left alone.
Project withWorldsMended(const Project& before, Project after);
/// Applies `change` to both ends of each link between sites.
World withLinkEnds(World world, const std::function<void(RoomKey&)>& change);

} // namespace rw
