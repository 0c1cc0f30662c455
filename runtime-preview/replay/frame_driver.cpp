#include "runtime-preview/replay/frame_driver.h"

namespace rw::runtime {

Json drive(OwnGame& game, const std::string& level, std::uint64_t seed, const std::map<int, Commander>& commanders,
           int frameLimit)
{
    game.init(seed);
    Json frames = Json::array(Json::Layout::Block);
    int frame = 0;
    for (; frame < frameLimit && !game.isOver(); ++frame) {
        for (const auto& [id, commander] : commanders) {
            if (const Json orders = commander(frame); !orders.isNull())
                game.applyOrders(id, orders);
        }
        Json events = Json::array();
        for (Event& event : game.tick(frame))
            events.push(std::move(event));
        if (!events.empty())
            frames.push(Json::object().add("frame", frame).add("events", std::move(events)));
    }
    return envelopeOf(level, seed, {.passed = true, .frames = frame})
        .set("outcome", game.result())
        .addUnless(Json::array(), "frames", std::move(frames));
}

} // namespace rw::runtime
