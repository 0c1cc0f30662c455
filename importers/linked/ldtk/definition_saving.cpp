#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "importers/linked/ldtk/ldtk_saver.h"

/// An LDtk project's tilesets, enums, entities and fields of levels.
namespace rw::linked {
namespace {

Json describeTileset(const LdtkSaver& saver, const Tileset& tileset)
{
    const Json uid = Json::verbatim(linkOf(tileset)["part"].text());
    const Size cells = ceilDiv(tileset.imageSize - 2 * tileset.margin, tileset.tileSize + tileset.spacing);
    Json json =
        Json().add("__cWid", cells.x).add("__cHei", cells.y).add("identifier", linkOf(tileset)["name"]).add("uid", uid);
    json.add("relPath", saver.save.pathBetween(saver.file, gameFileOfAsset(tileset.file))).add("embedAtlas", {});
    json.add("pxWid", tileset.imageSize.x).add("pxHei", tileset.imageSize.y).add("tileGridSize", tileset.tileSize.x);
    json.add("spacing", tileset.spacing)
        .add("padding", tileset.margin)
        .add("tags", Json::array())
        .add("tagsSourceEnumUid", {});
    Json tags = Json::array();
    for (const Json& tag : itemWith(saver.source["defs"]["tilesets"], "uid", uid)["enumTags"].items())
        tags.push(Json().add("enumValueId", tag["enumValueId"]).add("tileIds", Json::array()));
    Json data = Json::array();
    for (const auto& [key, details] : tileset.tiles) {
        if (const Property* text = findProperty(details.properties, "data"))
            data.push(Json().add("tileId", ldtk::numberOfKey(json, key)).add("data", text->value.text()));
        const Property* own = findProperty(details.properties, "tags");
        for (const Json& name : own ? own->value.items() : std::span<const Json>()) {
            if (Json* tag = editItemWith(tags, "enumValueId", name))
                tag->edit("tileIds").push(ldtk::numberOfKey(json, key));
        }
    }
    return json.add("enumTags", std::move(tags))
        .add("customData", std::move(data))
        .add("savedSelections", Json::array())
        .add("cachedPixelData", {});
}

Json describeTilesets(const LdtkSaver& saver, const Project& project)
{
    std::map<long long, Json> byUid;
    for (const auto& [name, tileset] : project.tilesets) {
        if (fileOf(*tileset) == saver.file)
            byUid[parseInteger(linkOf(*tileset)["part"].text()).value_or(0)] = describeTileset(saver, *tileset);
    }
    Json all = Json::array();
    for (auto& [uid, json] : byUid)
        all.push(std::move(json));
    return all;
}

Json describeField(const LdtkSaver& saver, const LdtkSaver::Side& side, const Field& field, const Json& uid)
{
    static const Json usual =
        jsonOf(R"({"identifier": "", "doc": null, "__type": "", "uid": 0, "type": "", "isArray": false,
        "canBeNull": true, "arrayMinLength": null, "arrayMaxLength": null, "editorDisplayMode": "NameAndValue",
        "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", "editorDisplayColor": null,
        "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true, "editorTextSuffix": null,
        "editorTextPrefix": null, "useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null,
        "max": null, "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
        "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "Any",
        "allowedRefsEntityUid": null, "allowedRefTags": [], "tilesetUid": null})");
    static const std::map<std::string, std::string> names{
        {"int", "Int"},     {"float", "Float"},   {"bool", "Bool"},        {"color", "Color"},
        {"point", "Point"}, {"file", "FilePath"}, {"object", "EntityRef"}, {"Tile", "Tile"}};
    const std::string& valueType = field.valueType();
    const Json& options = itemWith(side.defs["enums"], "identifier", linkOf(field)["enum"]);
    const bool isEnum = valueType == "enum" && !options.isNull();
    const std::string name = isEnum                      ? "LocalEnum." + options["identifier"].text()
                             : names.contains(valueType) ? names.at(valueType)
                                                         : "String";
    const bool isList = field.type == "list";
    const bool hasDefault = !isList && !field.initial.isNull() && valueType != "point" && valueType != "object";
    Json json = usual;
    json.set("identifier", field.name)
        .set("__type", isList ? "Array<" + name + '>' : name)
        .set("uid", uid)
        .set("isArray", isList);
    json.set("type", isEnum ? "F_Enum(" + options["uid"].text() + ')' : name == "FilePath" ? "F_Path" : "F_" + name);
    return json.set("canBeNull", valueType != "bool" && valueType != "color")
        .set("defaultOverride", hasDefault ? saver.editorValueOf(side, valueType, field.initial) : Json());
}

Json describeEntityKind(LdtkSaver& saver, const LdtkSaver::Side& side, const std::string& name, const ObjectClass& kind,
                        const std::string& oldName)
{
    static const Json usual =
        jsonOf(R"({"identifier": "", "uid": 0, "tags": [], "exportToToc": false, "allowOutOfBounds": false,
        "doc": null, "width": 16, "height": 16, "resizableX": true, "resizableY": true, "minWidth": null, "maxWidth": null,
        "minHeight": null, "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 1, "lineOpacity": 1,
        "hollow": false, "color": "", "renderMode": "Rectangle", "showName": true, "tilesetId": null,
        "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null, "nineSliceBorders": [], "maxCount": 0,
        "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0, "fieldDefs": []})");
    const Json& old = itemWith(saver.source["defs"]["entities"], "identifier", oldName);
    const ObjectClass* held = saver.save.held.settings->classNamed(oldName);
    Json json = usual;
    json.set("identifier", name)
        .set("uid", old.isNull() ? saver.newUid("entity " + name) : old["uid"])
        .set("color", ldtkColor(kind.color));
    if (kind.size.x > 0 && kind.size.y > 0)
        json.set("width", kind.size.x).set("height", kind.size.y);
    for (const Field& field : kind.fields) {
        const std::span<const Field> earlier = held ? std::span(held->fields) : std::span<const Field>();
        auto was = std::ranges::find_if(
            earlier, [&](const Field& each) { return isLinked(each) && linkOf(each)["key"] == linkOf(field)["key"]; });
        was = was == earlier.end() ? std::ranges::find(earlier, field.name, &Field::name) : was;
        const Json& known = was == earlier.end() ? old[""] : itemWith(old["fieldDefs"], "identifier", was->name);
        // Where several files define one entity, each keeps to its own fields.
        if (!known.isNull() || (isLinked(field) && (was == earlier.end() || !isLinked(*was) || old.isNull())))
            json.edit("fieldDefs")
                .push(describeField(saver, side, field,
                                    known.isNull() ? saver.newUid(fmt::format("field {} {}", name, field.name))
                                                   : known["uid"]));
        else if (field.name == "tags" && field.initial.isArray())
            json.set("tags", field.initial);
    }
    return json;
}

bool isPlacedIn(const std::vector<const Room*>& rooms, const std::string& className)
{
    bool isPlaced = false;
    for (const Room* room : rooms)
        forEachObject(*room, [&](const Layer& layer, const Object& object) {
            isPlaced = isPlaced || (object.className == className && !isOwnLayer(layer));
        });
    return isPlaced;
}

Json describeEntityKinds(LdtkSaver& saver, const LdtkSaver::Side& side)
{
    const std::span<const Json> order = saver.source["defs"]["entities"].items();
    std::multimap<std::ptrdiff_t, Json> kinds;
    for (const auto& [name, kind] : side.project.settings->classes) {
        const std::string oldName = nameAmong(saver.save.held.settings->classes, name, kind);
        const auto old = std::ranges::find(order, oldName, [](const Json& each) { return each["identifier"].text(); });
        if (old != order.end()
            || (&side == &saver.after && (fileOf(kind) == saver.file || isPlacedIn(side.rooms, name))))
            kinds.emplace(old - order.begin(), describeEntityKind(saver, side, name, kind, oldName));
    }
    Json all = Json::array();
    for (auto& [place, json] : kinds)
        all.push(std::move(json));
    return all;
}

/// An option in the place of another is that one renamed.
void patchEnum(LdtkSaver& saver, const Field& field, const Field* old)
{
    Json& enums = saver.out.edit("defs").edit("enums");
    Json* definition = editItemWith(enums, "identifier", linkOf(field)["enum"]);
    if (!definition && !(old && linkOf(*old)["enum"] == linkOf(field)["enum"])) {
        Json added = jsonOf(
            R"({"identifier": "", "uid": 0, "values": [], "iconTilesetUid": null, "externalRelPath": null, "externalFileChecksum": null, "tags": []})");
        enums.push(added.set("identifier", linkOf(field)["enum"]).set("uid", saver.nextUid++));
        definition = &enums.editItems().back();
    }
    if (!definition || (old && old->options == field.options && !(*definition)["values"].empty()))
        return;
    const Json was = (*definition)["values"];
    std::vector<Json> values;
    for (const std::string& option : field.options) {
        const Json* same = &itemWith(was, "id", option);
        if (same->isNull() && was.items().size() == field.options.size()
            && std::ranges::count(field.options, was.items()[values.size()]["id"].text()) == 0)
            same = &was.items()[values.size()];
        values.push_back(Json(same->isNull() ? jsonOf(R"({"id": "", "tileRect": null, "color": 12470831})") : *same)
                             .set("id", option));
    }
    definition->edit("values").setItems(std::move(values));
}

} // namespace

const Json& LdtkSaver::tilesetDefOf(const Side& side, const std::string& name) const
{
    const Tileset* tileset = side.project.tileset(name);
    return tileset && fileOf(*tileset) == file
               ? itemWith(side.defs["tilesets"], "uid", Json::verbatim(linkOf(*tileset)["part"].text()))
               : itemWith(side.defs["tilesets"], "identifier", name);
}

void LdtkSaver::patchDefinitions()
{
    Json& defs = out.edit("defs");
    patchLdtk(defs.edit("tilesets"), describeTilesets(*this, save.held), describeTilesets(*this, save.now));
    for (Json& tileset : defs.edit("tilesets").editItems()) {
        const Json& old = itemWith(source["defs"]["tilesets"], "uid", tileset["uid"]);
        // LDtk works this out again.
        if (std::ranges::any_of(std::array{"relPath", "__cWid", "__cHei", "tileGridSize"},
                                [&](const char* key) { return old[key] != tileset[key]; }))
            tileset.set("cachedPixelData", {});
    }

    for (const auto& [name, kind] : save.now.settings->classes) {
        const ObjectClass* old = save.held.settings->classNamed(nameAmong(save.held.settings->classes, name, kind));
        for (const Field& field : fileOf(kind) == file || isPlacedIn(after.rooms, name) ? std::span(kind.fields)
                                                                                        : std::span<const Field>()) {
            if (field.valueType() == "enum" && linkOf(field).find("enum"))
                patchEnum(*this, field, old ? old->field(field.name) : nullptr);
        }
    }
    const Json kinds = describeEntityKinds(*this, before);
    patchLdtk(defs.edit("entities"), kinds, describeEntityKinds(*this, after));

    const auto hasField = [](const Side& side, const Json& field) {
        return std::ranges::any_of(
            side.rooms, [&](const Room* room) { return findProperty(room->properties, field["identifier"].text()); });
    };
    std::vector<Json> kept;
    std::ranges::copy_if(source["defs"]["levelFields"].items(), std::back_inserter(kept),
                         [&](const Json& field) { return hasField(after, field) || !hasField(before, field); });
    if (kept.size() != source["defs"]["levelFields"].items().size())
        defs.edit("levelFields").setItems(std::move(kept));
    for (const Room* room : after.rooms) {
        for (const Property& property : room->properties) {
            if (!itemWith(after.defs["levelFields"], "identifier", property.name).isNull())
                continue;
            const Json& item = property.value.empty() ? property.value : property.value.items().front();
            const Field field{.name = property.name,
                              .type = property.type,
                              .itemType = item.integer()  ? "int"
                                          : item.number() ? "float"
                                                          : "text"};
            Json& fields = defs.edit("levelFields");
            (fields.isArray() ? fields : fields = Json::array()).push(describeField(*this, after, field, nextUid++));
        }
    }
}

} // namespace rw::linked
