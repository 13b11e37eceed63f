import { serve } from "../service/serve.ts";
import { OPERATIONS } from "./operations/table.ts";

serve(OPERATIONS);
