#pragma once

#include "importers/linked/game_edit.h"
#include "importers/linked/ldtk/ldtk_saver.h"

namespace rw::linked {

/// An edit of one LDtk project, being made to fit it.
struct LdtkEdit {
    GameEdit& edit;
    std::string file;
    const Json& defs; ///< As they were last read or saved.
    long long nextUid;

    LdtkEdit(GameEdit& whole, const std::string& own)
        : edit(whole),
          file(own),
          defs(whole.state.file(own).summary["defs"]),
          nextUid(std::max(firstFreeUid(whole.after, own, whole.state.file(own).summary),
                           firstFreeUid(whole.before, own, {})))
    {
    }

    /// One of the project's own becomes the game's.
    Result<> adoptTileset(const std::string& name);
    Result<> conformLayers(Room& room, const Room* old);
    /// Every level has the same layers, so the others follow this one.
    Result<> shareLayers(const Room& room, const Room& old);
    Result<> conformRules(const RuleSet* old, RuleSet set);
};

Field fieldDefinedBy(const LdtkEdit& ldtk, const Json& definition);
/// `origin` and `gridSize` are what a point is counted from and in.
Result<> conformProperty(LdtkEdit& ldtk, const Field& field, Property& property, Vec origin, int gridSize);
/// What a level has in a field that it has not set.
Property unsetLike(const Property& field);
/// Every level has the same fields, so the others follow this one.
Result<> shareLevelFields(GameEdit& edit, const Room& room, const Room& old);

/// The nearest name that LDtk allows, with a number if it is taken.
std::string identifierFor(std::string_view name, const std::function<bool(const std::string&)>& taken = {});
Result<> checkIdentifier(std::string_view kind, const std::string& name);

/// As a level that has nothing in it has that layer.
Layer emptyLayerLike(const Layer& model, const Room& room);

} // namespace rw::linked
