#include "core/edit/layer_edits.h"
#include "editor/pages/pages.h"
#include "editor/panels/property_fields.h"
#include "editor/shell/workspace.h"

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

void addContent(Form& form, Workspace& app, const Layer& layer, const Changer<Layer>& changer, const std::string& step)
{
    const Project& project = app.document.project();
    if (const auto* tiles = layer.as<TileLayer>(); tiles && !project.ruleSets.empty()) {
        form.name("Rules", tiles->rules, namesOf(project.ruleSets), step,
                  setting(changer, inContent(&TileLayer::rules)));
        if (const RuleSet* rules = project.ruleSet(tiles->rules))
            form.addIcon("pencil", [&app, id = rules->id] { app.tabs.showPage(makeRulesPage(app, id)); });
    } else if (const auto* image = layer.as<ImageLayer>()) {
        form.name("Image", image->file, imagesOf(project), step, setting(changer, inContent(&ImageLayer::file)));
        form.flag("Repeat across", image->repeatX, step, setting(changer, inContent(&ImageLayer::repeatX)));
        form.flag("Repeat down", image->repeatY, step, setting(changer, inContent(&ImageLayer::repeatY)));
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        form.color("Outline colour", objects->color, step, setting(changer, inContent(&ObjectLayer::color)));
        form.flag("Sort by y", objects->sortByY, step, setting(changer, inContent(&ObjectLayer::sortByY)));
    }
}

} // namespace

void addLayerFields(Form& form, Workspace& app)
{
    const Layer& layer = *app.view.layer();
    const Changer<Layer> changer = [room = app.view.selected()->room, id = layer.id](const Project& project,
                                                                                     const auto& change) {
        return changeLayer(project, room, id, [&](Layer& changed) {
            change(changed);
            return Result<>();
        });
    };
    const std::string step = "Change layer " + layer.name;
    form.heading("Layer");
    form.text("Layer name", layer.name, "Rename " + layer.name, setting(changer, &Layer::name));
    addContent(form, app, layer, changer, step);
    form.percent("Opacity", layer.look.opacity, step, setting(changer, inLook(&LayerLook::opacity)));
    form.flag("In front of actors", layer.look.inFront, step, setting(changer, inLook(&LayerLook::inFront)));
    form.color("Tint", layer.look.tint, step, [changer](const Project& project, std::optional<Color> tint) {
        return changer(project, [tint](Layer& changed) { changed.look.tint = tint.value_or(white); });
    });
    form.pair("Layer offset", layer.look.offset, step, setting(changer, inLook(&LayerLook::offset)));
    form.pair("Parallax", layer.look.parallax, step, setting(changer, inLook(&LayerLook::parallax)));
    addProperties(form, app, "Layer properties", {layer.properties}, nullptr,
                  [changer](const Project& project, const auto& change) {
                      return changer(project, [&](Layer& changed) { change(changed.properties); });
                  });
}

} // namespace rw::editor
