#pragma once
#include "core/layout/site_layout.h"

#include "core/model/project.h"

/// Edits to several instances of a site at once, or that rework its structure.
namespace rw {

using InstanceIds = std::vector<std::string>;

/// Each moves as far as given. One that hangs from another of them stays attached; the others are detached.
Result<Project> moveInstances(const Project& project, const std::string& site, const InstanceIds& ids, Point by);
/// The same in two halves, for a drag: those of them that no other carries, where they are; and moving those.
Result<std::vector<PlacedInstance>> leadersOf(const Project& project, const std::string& site, const InstanceIds& ids);
Result<Project> moveLeaders(const Project& project, const std::string& site, std::span<const PlacedInstance> leaders,
                            Point by);
/// The same, except that an attached instance that is moved along its seam stays attached, at a new offset.
Result<Project> nudgeInstances(const Project& project, const std::string& site, const InstanceIds& ids, Point by);

/// After rooms have been moved: drops the links between those that shared a seam before and no longer do.
Project withoutTornLinks(const Project& before, const Project& after, const std::string& site);

/// Instances lifted out of a site, with the attachments and links among them. Its top left is at 0,0.
struct ClipboardRooms {
    Site site;
    Size size{};
    std::map<std::string, Id> rooms; ///< So that a room can be found after it has been renamed.
};

struct Pasted {
    Project project;
    InstanceIds ids;
};

Result<ClipboardRooms> copyInstances(const Project& project, const std::string& site, const InstanceIds& ids);
/// Places the same rooms again, under ids that the site does not have yet.
Result<Pasted> pasteInstances(const Project& project, const std::string& site, const ClipboardRooms& clipboard,
                              Point at);

/// Gives the instance a copy of its room, under this name, so that edits no longer reach the other instances.
Result<Project> makeUnique(const Project& project, const std::string& site, const std::string& id,
                           const std::string& roomName, IdSource& ids);

/// Places `room` between two attached instances, which pushes the child and all that hang from it away. A link between
/// the two now runs through the new one, in the same direction.
Result<Project> insertBetween(const Project& project, const std::string& site, const std::string& a,
                              const std::string& b, const std::string& room, const std::string& id);

/// Links the rooms that touch, and attaches those that are free. Nothing moves.
Result<Project> inferConnections(const Project& project, const std::string& site);

} // namespace rw
