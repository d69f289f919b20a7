import {
  Backpack,
  BriefcaseBusiness,
  Dna,
  Drama,
  FileText,
  Ghost,
  HeartPulse,
  KeyRound,
  type LucideIcon,
  Luggage,
  Palette,
  PersonStanding,
  Radiation,
  TriangleAlert,
  Truck,
  VenusAndMars,
  Warehouse,
  Zap,
} from "lucide-preact";
import { t } from "../../kit";

const ICONS: Record<string, LucideIcon> = {
  ability: KeyRound,
  backpack: Backpack,
  baggage: Luggage,
  biology: Dna,
  body: PersonStanding,
  bunker: Warehouse,
  catastrophe: Radiation,
  defect: TriangleAlert,
  equipment: Truck,
  gender: VenusAndMars,
  health: HeartPulse,
  hobby: Palette,
  item: Warehouse,
  personality: Drama,
  phobia: Ghost,
  profession: BriefcaseBusiness,
  special: KeyRound,
  superpower: Zap,
  threat: TriangleAlert,
  trait: Drama,
};

export const deckIcon = (deck: string): LucideIcon => ICONS[deck] ?? FileText;
export const deckName = (deck: string): string => t(`common.deck.${deck}`);
export const deckColour = (deck: string) => ({ "--card-colour": `var(--deck-${deck}, var(--paper-shade))` });
export const tagWord = (tag: string): string => t(`common.tag.${tag}`);
