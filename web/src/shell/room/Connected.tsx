import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "../../net/connection";
import type { Admitted } from "../../wire";
import { Loading } from "../Brand";
import { DeadEnd } from "../DeadEnd";
import { showInAddress } from "../route";
import { Room, RoomContext } from "./room";

interface ConnectedProps {
  pass: Admitted;
  onDismissed: (why: string) => void;
  children: ComponentChildren;
}

/** Holds the connection to a room, and shows its children once there is a frame for them. */
export function Connected({ pass, onDismissed, children }: ConnectedProps) {
  const connection = useMemo(() => new Connection(pass), [pass.token]);
  const frame = connection.frame.value;
  const dismissal = connection.dismissal.value;
  const room = useMemo(() => frame && new Room(frame, connection), [frame]);
  const streamer = frame?.room.streamer;

  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  useEffect(() => {
    if (dismissal) onDismissed(dismissal);
  }, [dismissal]);
  useEffect(() => {
    if (streamer !== undefined) showInAddress(streamer ? null : pass.room);
  }, [streamer]);

  if (room) return <RoomContext.Provider value={room}>{children}</RoomContext.Provider>;
  const trouble = connection.trouble.value;
  return trouble ? <DeadEnd why={trouble === "blocked" ? trouble : "unreachable"} /> : <Loading />;
}
