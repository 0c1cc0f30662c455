#pragma once

#include "core/base/id.h"
#include "core/model/property.h"
#include "importers/import_job.h"
#include "importers/tiled/xml_file.h"

namespace rw::tiled {

/// The id that the object with this number in a map gets in its room.
Id objectId(Id room, long long number);
/// For one that has no number of its own, by how many layers and objects the map has before it.
inline Id unnumberedObjectId(Id room, std::size_t place)
{
    return room.derive(fmt::format("unnumbered object {}", place));
}
Id layerId(Id room, std::string_view number);

/// The element's <properties>, laid over those that it inherits.
Properties readProperties(XmlFields& owner, Id room, Properties inherited = {});

/// Copies in the files that the `file` properties of a map, tileset or template name, and has them name the copies.
void addNamedFiles(ImportJob& job, XmlFile& file);

/// Removes a property and returns its value; null if there is none.
Json takeProperty(Properties& properties, const std::string& name);

} // namespace rw::tiled
