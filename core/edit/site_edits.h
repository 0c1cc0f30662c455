#pragma once

#include "core/model/project.h"

namespace rw {

class EditIndex;

enum class Linking { TwoWay, OneWay, None };
inline constexpr EnumNames<Linking, 3> linkingWords{{"two-way", "one-way", "none"}};

/// Refuses a position past the limit.
Result<> checkPosition(Vec position);
/// The room's name, with a number if the site has that id already.
std::string unusedInstanceId(const Site& site, const std::string& room);

Result<Project> newSite(const Project& project, const std::string& name, IdSource& ids);

/// Places a room freely, under an id that the site does not have yet.
Result<Project> addInstance(const Project& project, const std::string& site, const std::string& id,
                            const std::string& room, Point position, int depth = 0);

/// Their links go with them. Rooms that were attached to them stay where they are.
Result<Project> removeInstances(const Project& project, const std::string& site, const std::vector<std::string>& ids);

Result<Project> renameInstance(const Project& project, const std::string& site, const std::string& id,
                               const std::string& newId);

/// Detaches the instance and puts it here. Rooms that are attached to it follow.
Result<Project> moveInstance(const Project& project, const std::string& site, const std::string& id, Point position);

Result<Project> setDepth(const Project& project, const std::string& site, const std::string& id, int depth);

/// Places the child flush against its parent, in place of any attachment that it had. It follows when the parent
/// moves or is resized. `OneWay` links from the parent to the child; `None` leaves the links as they are.
Result<Project> attach(const Project& project, const std::string& site, const std::string& child,
                       const Attachment& attachment, Linking linking, EditIndex* index = nullptr);

/// Frees the instance where it stands.
Result<Project> detach(const Project& project, const std::string& site, const std::string& id);

/// Replaces the link between the two, except that a one-way link against a one-way link makes it two-way.
Result<Project> link(const Project& project, const std::string& site, const Link& added);

Result<Project> unlink(const Project& project, const std::string& site, const std::string& a, const std::string& b);

} // namespace rw
