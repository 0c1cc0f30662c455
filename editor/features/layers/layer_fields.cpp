#include "core/edit/layer_edits.h"
#include "core/edit/project_layers.h"
#include "core/edit/wall_edits.h"
#include "core/foreign/linked.h"
#include "core/terrain/stacked_rules.h"
#include "editor/api/property_fields.h"
#include "editor/features/layers/layer_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

template <class Content, class Value>
auto inContent(Value Content::* member)
{
    return [member](Layer& layer) -> Value& { return std::get<Content>(layer.content).*member; };
}

template <class Value>
auto inLook(Value LayerLook::* member)
{
    return [member](Layer& layer) -> Value& { return layer.look.*member; };
}

/// Adds the fields of a layer, each of which edits the project's layer or this room's, and marks those that override.
class LayerForm {
public:
    LayerForm(Form& form, EditorContext& editor)
        : m_form(form),
          m_editor(editor),
          m_layer(*editor.selection.layer()),
          m_step(Tr::tr("Change layer %1").with(m_layer.name))
    {
    }

    template <class Part>
    auto edit(std::string_view key, Part part) const
    {
        return setting(layerChanger(m_editor, m_layer, key), part);
    }

    void addAll()
    {
        m_form.heading(Tr::tr("Layer"));
        addScope();
        m_form.text(Tr::tr("Layer name"), m_layer.name, Tr::tr("Rename %1").with(m_layer.name),
                    edit("name", &Layer::name));
        mark("name");
        addContent();
        if (const RuleSet* set = stackedRulesOf(m_editor.document.project(), m_layer))
            addRuleInputs(*set);
        if (canGiveWalls(m_layer)) {
            m_form.flag(Tr::tr("Is the walls"), m_layer.walls, m_step, edit("walls", &Layer::walls));
            mark("walls");
        }
        addLook();
        const std::size_t heading = m_form.size();
        addProperties(
            m_form, m_editor, Tr::tr("Layer properties"), {m_layer.properties}, nullptr,
            [changer = layerChanger(m_editor, m_layer, "properties")](const Project& project, const auto& change) {
                return changer(project, [&](Layer& changed) { change(changed.properties); });
            });
        mark("properties", heading);
    }

private:
    void mark(const char* key, std::optional<std::size_t> row = {})
    {
        if (std::ranges::count(m_layer.overrides, key) == 0 || !definitionOf(m_editor.document.project(), m_layer))
            return;
        m_form.addIcon("undo",
                       m_form.applying(Tr::tr("Follow the project's %1").with(m_layer.name),
                                       [room = m_editor.selection.placed()->room, id = m_layer.id, key](
                                           const Project& project) { return resetOverrides(project, room, id, key); }),
                       row);
        m_form.last().look.selected = !row;
    }

    void addScope()
    {
        if (linkOf(m_layer).find("key"))
            return m_form.fact(Tr::tr("Defined for"), Tr::tr("every level"));
        if (!definitionOf(m_editor.document.project(), m_layer))
            return m_form.button(Tr::tr("This room's own"), Tr::tr("Share with Every Room"),
                                 [action = m_editor.actions.named("layer.spread")] { action->trigger(); });
        m_form.pick(
            Tr::tr("Edits are for"), {Tr::tr("Every room"), Tr::tr("This room only")},
            m_editor.preferences.isOn(everyRoomSwitch) ? 0 : 1,
            [&preferences = m_editor.preferences](int chosen) { preferences.set(everyRoomSwitch, chosen == 0); });
    }

    void addContent()
    {
        const Project& project = m_editor.document.project();
        if (const auto* tiles = m_layer.as<TileLayer>(); tiles && !project.ruleSets.empty()) {
            m_form.name(Tr::tr("Rules"), tiles->rules, namesOf(project.ruleSets), m_step,
                        edit("rules", inContent(&TileLayer::rules)));
            if (project.ruleSet(tiles->rules))
                m_form.addIcon("pencil", [&tabs = m_editor.tabs, name = tiles->rules] { tabs.show("rules", name); });
            mark("rules");
        } else if (const auto* image = m_layer.as<ImageLayer>()) {
            m_form.name(Tr::tr("Image"), image->file, imagesOf(project), m_step,
                        edit("file", inContent(&ImageLayer::file)));
            mark("file");
            m_form.flag(Tr::tr("Repeat across"), image->repeatX, m_step,
                        edit("repeatX", inContent(&ImageLayer::repeatX)));
            mark("repeatX");
            m_form.flag(Tr::tr("Repeat down"), image->repeatY, m_step,
                        edit("repeatY", inContent(&ImageLayer::repeatY)));
            mark("repeatY");
        } else if (const auto* objects = m_layer.as<ObjectLayer>()) {
            m_form.color(Tr::tr("Outline colour"), objects->color, m_step,
                         edit("color", inContent(&ObjectLayer::color)));
            mark("color");
            m_form.flag(Tr::tr("Sort by y"), objects->sortByY, m_step,
                        edit("sortByY", inContent(&ObjectLayer::sortByY)));
            mark("sortByY");
        }
    }

    void addRuleInputs(const RuleSet& set)
    {
        const Room& room = *m_editor.selection.room();
        const RuleInputs& inputs = m_layer.as<TileLayer>()->inputs;
        const Changer<RuleInputs> changer = [name = room.name, id = m_layer.id](const Project& project,
                                                                                const auto& change) {
            return changeLayer(project, name, id, [&](Layer& layer) {
                change(std::get<TileLayer>(layer.content).inputs);
                return Result<>();
            });
        };
        std::vector<std::string> grids;
        std::vector<std::string> masks;
        for (const Shared<Layer>& other : room.layers) {
            if (other->as<DataLayer>() || (other->as<TileLayer>() && other->as<TileLayer>()->rules.empty()))
                (other->as<DataLayer>() ? grids : masks).push_back(other->name);
        }
        if (!grids.empty())
            m_form.name(Tr::tr("Reads, not the terrain"), inputs.source, grids, m_step,
                        setting(changer, &RuleInputs::source));
        if (!masks.empty())
            m_form.name(Tr::tr("Not under tiles of"), inputs.mask, masks, m_step, setting(changer, &RuleInputs::mask));
        m_form.integer(Tr::tr("Layer seed"), inputs.seed, m_step, setting(changer, &RuleInputs::seed));
        for (const RuleGroup& group : set.groups) {
            if (!group.optional)
                continue;
            m_form.flag(toQt(group.name), std::ranges::count(inputs.groups, group.id) > 0, m_step,
                        [changer, id = group.id](const Project& project, bool runs) {
                            return changer(project, [&](RuleInputs& changed) {
                                std::erase(changed.groups, id);
                                if (runs)
                                    changed.groups.push_back(id);
                            });
                        });
        }
    }

    void addLook()
    {
        const LayerLook& look = m_layer.look;
        m_form.percent(Tr::tr("Opacity"), look.opacity, m_step, edit("opacity", inLook(&LayerLook::opacity)));
        mark("opacity");
        m_form.flag(Tr::tr("In front of actors"), look.inFront, m_step, edit("inFront", inLook(&LayerLook::inFront)));
        mark("inFront");
        m_form.color(Tr::tr("Tint"), look.tint, m_step,
                     [set = edit("tint", inLook(&LayerLook::tint))](const Project& project, std::optional<Color> tint) {
                         return set(project, tint.value_or(white));
                     });
        mark("tint");
        m_form.pair(Tr::tr("Layer offset"), look.offset, m_step, edit("offset", inLook(&LayerLook::offset)));
        mark("offset");
        m_form.pair(Tr::tr("Parallax"), look.parallax, m_step, edit("parallax", inLook(&LayerLook::parallax)));
        mark("parallax");
    }

    Form& m_form;
    EditorContext& m_editor;
    const Layer& m_layer;
    QString m_step;
};

} // namespace

void addLayerFields(Form& form, EditorContext& editor)
{
    LayerForm(form, editor).addAll();
}

} // namespace rw::editor
