import { createRoot } from "react-dom/client";
import { App } from "./App";
import { ignoreStrayClicks } from "./page/clicks";
import { takeOverValues } from "./storage/records";
import "./styles/index.css";

takeOverValues();
ignoreStrayClicks();
createRoot(document.getElementById("root") ?? document.body).render(<App />);
