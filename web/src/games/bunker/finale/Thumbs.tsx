import { ThumbsDown, ThumbsUp } from "lucide-preact";
import { Avatar, Button, Icon, t } from "../../../kit";
import { RollCall } from "../../common/Ballots";
import { useBunker, usePlay } from "../match";

export function ThumbButtons() {
  const play = usePlay();
  const prompt = play.prompt("thumb");
  const about = play.view.pair ? "pair" : "card";
  return (
    <>
      {[true, false].map((up) => (
        <Button
          key={up}
          kind={prompt?.optional ? "plain" : "primary"}
          class="bunker-thumb"
          icon={up ? ThumbsUp : ThumbsDown}
          pressed={play.mine?.thumb === up}
          onClick={() => prompt && play.send(prompt, { up: [up] })}
        >
          {t(`bunker.do.thumb.${about}`, { up })}
        </Button>
      ))}
    </>
  );
}

/** A thumb vote under way: who has answered, but not how. */
export function ThumbsIn({ voted }: { voted: number[] }) {
  const { seats, name } = useBunker();
  return (
    <div class="bunker-thumbs-in">
      <p class="kicker">{t("bunker.thumbs.in", { count: voted.length, total: seats.length })}</p>
      <RollCall all={[...seats.keys()]} done={voted} name={name} />
    </div>
  );
}

/** How the thumbs fell. `up` is the seats in favour. */
export function ThumbsShown({ up }: { up: number[] }) {
  const { seats, name } = useBunker();
  const down = [...seats.keys()].filter((seat) => !up.includes(seat));
  return (
    <span class="bunker-thumbs">
      {[up, down].map((side) => (
        <span key={side === up} class="bunker-thumbs-side">
          <Icon
            of={side === up ? ThumbsUp : ThumbsDown}
            label={t("bunker.thumbs.side", { up: side === up })}
          />
          <b>{side.length}</b>
          {side.map((seat) => (
            <span key={seat} role="img" aria-label={name(seat)} title={name(seat)}>
              <Avatar seat={seat} />
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}
